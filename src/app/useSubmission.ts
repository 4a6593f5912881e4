import { useRef, useState } from 'react';
import type { Submission } from '../components/portal/accounts/AccountForm/AccountForm';
import { codeOf } from './api/request';

/** Runs a form's call, and follows it as the props that the form takes. */
export function useSubmission<Values>(
  call: (values: Values) => Promise<unknown>,
): Submission<Values> & { isDone: boolean } {
  const [progress, setProgress] = useState<{
    isPending?: boolean;
    isDone?: boolean;
    error?: string;
  }>({});
  const isRunning = useRef(false);
  async function submit(values: Values): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setProgress({ isPending: true });
    try {
      await call(values);
      setProgress({ isDone: true });
    } catch (error) {
      setProgress({ error: codeOf(error) });
    } finally {
      isRunning.current = false;
    }
  }
  return {
    ...progress,
    isDone: progress.isDone ?? false,
    onSubmit: (values) => void submit(values),
    onResetError: () => setProgress({}),
  };
}
