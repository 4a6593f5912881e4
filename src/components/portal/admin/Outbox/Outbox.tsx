import type { ReactElement } from 'react';
import type { SentMail } from '../../../../protocol/rest';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Page } from '../../layout/Page/Page';
import { ADMIN_TEXT } from '../../text/admin/text';
import styles from './Outbox.module.scss';

export interface OutboxProps {
  /** Newest first. */
  mails: SentMail[];
}

/** The mails that demo mode would have sent. */
export function Outbox({ mails }: OutboxProps): ReactElement {
  const t = usePortalText(ADMIN_TEXT);
  return (
    <Page title={t('outbox')} subtitle={t('outboxHelp')}>
      {mails.length === 0 && <p>{t('noMail')}</p>}
      {mails.map((mail) => (
        <article key={`${mail.sentAt} ${mail.to} ${mail.link}`} className={styles.mail}>
          <small>{mail.to}</small>
          <h2>{mail.subject}</h2>
          <p>{mail.text}</p>
          <Button size="small" variant="primary" href={mail.link}>
            {t('openLink')}
          </Button>
        </article>
      ))}
    </Page>
  );
}
