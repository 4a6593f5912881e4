import type { ReactElement } from 'react';
import type { SentMail } from '../../../../protocol/rest';
import { Button } from '../../../ui/Button/Button';
import { Page } from '../../layout/Page/Page';
import { ADMIN_TEXT } from '../../text/admin';
import { useText } from '../../text/language';
import styles from './Outbox.module.scss';

export interface OutboxProps {
  /** Newest first. */
  mails: SentMail[];
}

/** The mails that demo mode would have sent. */
export function Outbox({ mails }: OutboxProps): ReactElement {
  const text = useText(ADMIN_TEXT);
  return (
    <Page title={text.outbox} subtitle={text.outboxHelp}>
      {mails.length === 0 && <p>{text.noMail}</p>}
      {mails.map((mail) => (
        <article key={mail.link} className={styles.mail}>
          <small>{mail.to}</small>
          <h2>{mail.subject}</h2>
          <p>{mail.text}</p>
          <Button size="small" variant="primary" href={mail.link}>
            {text.openLink}
          </Button>
        </article>
      ))}
    </Page>
  );
}
