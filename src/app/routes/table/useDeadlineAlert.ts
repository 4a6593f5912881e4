import { useEffect, useEffectEvent, useRef } from 'react';
import type { AlertSettingsProps } from '../../../components/frame/AlertSettings/AlertSettings';
import { warningMs } from '../../../components/frame/TimeLeft/time';
import { REMINDED_LIMIT_MS } from '../../../protocol/pace';
import { fireAlerts } from '../../alerts/signals';
import type { TableHandle } from '../../socket/useTable';

/** The longest wait that `setTimeout` takes. */
const LONGEST_MS = 2 ** 31 - 1;

/** Fires the chosen alerts once, as the player's time begins to run short. */
export function useDeadlineAlert(
  { state, serverTime }: Pick<TableHandle, 'state' | 'serverTime'>,
  userId: string,
  message: [title: string, body: string],
  settings: AlertSettingsProps['settings'],
): void {
  const table = state?.table;
  const warnedOf = useRef<number>(undefined);
  const fire = useEffectEvent(() => {
    const notification = settings.notification && document.visibilityState === 'hidden';
    const isPageOnly = (table?.turnLimitMs ?? 0) < REMINDED_LIMIT_MS;
    fireAlerts({ ...settings, notification }, ...message, isPageOnly);
  });
  useEffect(() => {
    const deadline = table?.deadlines?.[userId];
    if (deadline === undefined || deadline === warnedOf.current) return undefined;
    const delayMs = deadline - warningMs(table) - serverTime();
    if (delayMs > LONGEST_MS) return undefined;
    const timer = setTimeout(() => {
      warnedOf.current = deadline;
      fire();
    }, delayMs);
    return () => clearTimeout(timer);
  }, [table, userId, serverTime]);
}
