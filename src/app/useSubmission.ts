import { useId } from 'react';
import useSWRMutation from 'swr/mutation';
import type { Submission } from '../components/portal/accounts/AccountForm/AccountForm';
import { codeOf } from './api/request';

/** Runs a form's call, and follows it as the props that the form takes. */
export function useSubmission<Values>(
  call: (values: Values) => Promise<unknown>,
): Submission<Values> & { isDone: boolean } {
  // The key is the form's own: nothing cached depends on the call.
  const mutation = useSWRMutation(
    useId(),
    (_key, { arg }: { arg: { values: Values } }) => call(arg.values).then(() => true),
    { throwOnError: false },
  );
  return {
    isPending: mutation.isMutating,
    isDone: mutation.data ?? false,
    error: mutation.error ? codeOf(mutation.error) : undefined,
    onSubmit(values) {
      if (mutation.isMutating) return;
      // SWR would keep the last outcome until the next one.
      mutation.reset();
      void mutation.trigger({ values });
    },
    onResetError: mutation.reset,
  };
}
