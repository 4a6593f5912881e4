import { type ReactElement, useState } from 'react';
import { NoticePanel } from '../../components/notices/NoticePanel/NoticePanel';
import { InPortalLanguage } from '../../components/portal/text/InPortalLanguage';
import { savedAlerts } from '../storage';
import { useNotices } from './useNotices';

export default function LobbyNotices(): ReactElement | undefined {
  const [choice, setChoice] = useState(() => savedAlerts.read() ?? {});
  const notices = useNotices(choice);

  function choose(notification: boolean): void {
    savedAlerts.write({ ...savedAlerts.read(), notification });
    setChoice({ notification });
  }

  function onPushChange(isOn: boolean): void {
    if (!isOn) return choose(false);
    // Within the tap, or a browser would not ask.
    void Notification.requestPermission().then((answer) => choose(answer === 'granted'));
  }

  return (
    notices && (
      <InPortalLanguage>
        <NoticePanel
          {...notices}
          onPushChange={onPushChange}
          onDecline={choice.notification === undefined ? () => choose(false) : undefined}
        />
      </InPortalLanguage>
    )
  );
}
