import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { useGameText } from '../../language/catalogue';
import { Banner } from '../../portal/layout/Banner/Banner';
import { Button } from '../../ui/Button/Button';
import { Token } from '../../ui/Token/Token';
import { NoticeSwitches, type NoticeSwitchesProps } from '../NoticeSwitches/NoticeSwitches';
import { NOTICE_TEXT } from '../text';
import styles from './NoticePanel.module.scss';

export interface NoticePanelProps extends NoticeSwitchesProps {
  onPushChange: (isOn: boolean) => void;
  /** Given until the player has answered: they are then invited to turn notifications on. */
  onDecline?: () => void;
}

/** The lobby's turn alerts: an invitation at first, and the switches folded under one line. */
export function NoticePanel({ onDecline, ...switches }: NoticePanelProps): ReactElement {
  const t = useGameText(NOTICE_TEXT);
  const { push, mail, onPushChange } = switches;
  const byPush = mail === 'on' ? 'both' : 'push';
  const byMail = mail === 'on' ? 'mail' : 'none';
  return (
    <div className={styles.panel}>
      {onDecline && (push === 'off' || push === 'needsInstall') && (
        <Banner
          picture={<Token color="#FFC24B" icon={gameIcon('ringing-bell')} size={48} />}
          title={t('invite.title')}
          detail={push === 'off' ? t('invite.detail') : t('push.needsInstall')}
        >
          <Button size="small" onClick={onDecline}>
            {t('invite.decline')}
          </Button>
          {push === 'off' && (
            <Button size="small" variant="primary" onClick={() => onPushChange(true)}>
              {t('invite.accept')}
            </Button>
          )}
        </Banner>
      )}
      <details open={push === 'failed' || undefined}>
        <summary>
          <b>{t('title')}</b>{' '}
          <span>{t('summary', { means: push === 'on' ? byPush : byMail })}</span>
        </summary>
        <NoticeSwitches {...switches} />
      </details>
    </div>
  );
}
