import { useEffect, useState } from 'react';
import type {
  ConfigNoticeProps,
  ConfigProblem,
} from '../components/portal/notices/ConfigNotice/ConfigNotice';
import type { ConfigVerdict } from './config';
import { reloadKeepingValues } from './storage';

/** What to say of `/config.json`, until the person closes it. */
export function useConfigNotice(verdict?: ConfigVerdict): ConfigNoticeProps | undefined {
  const [problem, setProblem] = useState<ConfigProblem>();
  useEffect(() => void verdict?.then(setProblem), [verdict]);
  return (
    problem && {
      ...problem,
      onRetry: reloadKeepingValues,
      onClose: () => setProblem(undefined),
    }
  );
}
