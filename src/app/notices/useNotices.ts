import { useEffect, useState } from 'react';
import type {
  NoticeSwitchesProps,
  PushStatus,
} from '../../components/notices/NoticeSwitches/NoticeSwitches';
import type { NoticeOptions } from '../../protocol/notices';
import { requestInTurn } from '../api/request';
import { useApi } from '../api/useApi';
import { platformOf } from '../platform';
import { useSession } from '../session/session';
import { follow, isGranted, type Reach } from './device';
import { OPTIONS_PATH } from './subscription';

function statusOf(isChosen: boolean, reach: Reach | undefined): PushStatus {
  if (!isSecureContext) return 'insecure';
  if (!('Notification' in window)) {
    const isInstalled = matchMedia('(display-mode: standalone)').matches;
    return platformOf(navigator) === 'ios' && !isInstalled ? 'needsInstall' : 'unsupported';
  }
  if (Notification.permission === 'denied') return 'blocked';
  if (!isChosen || !isGranted()) return 'off';
  return reach === undefined || reach === 'pushed' ? 'on' : reach;
}

/**
 * How this device and this account are told. Undefined on a server that tells nobody. `choice`
 * is a new object whenever the saved alerts or the permission may have changed.
 */
export function useNotices(choice: { notification?: boolean }): NoticeSwitchesProps | undefined {
  const { token } = useSession();
  const { data: options, mutate } = useApi<NoticeOptions>(token ? OPTIONS_PATH : null, {
    shouldRetryOnError: false,
  });
  const [followed, setFollowed] = useState<{ choice: object; reach: Reach }>();
  const [isMailUnsaved, setMailUnsaved] = useState(false);
  useEffect(() => {
    void follow(token).then((reach) => setFollowed({ choice, reach }));
  }, [choice, token]);

  if (!options) return undefined;
  return {
    push: statusOf(!!choice.notification, followed?.choice === choice ? followed.reach : undefined),
    mail: options.mail,
    isMailUnsaved,
    onMailChange(mail) {
      setMailUnsaved(false);
      mutate(requestInTurn<NoticeOptions>('PATCH', OPTIONS_PATH, { token, body: { mail } }), {
        optimisticData: { ...options, mail: mail ? 'on' : 'off' },
      }).catch(() => setMailUnsaved(true));
    },
  };
}
