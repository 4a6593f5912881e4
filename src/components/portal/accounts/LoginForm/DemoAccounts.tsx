import { type ReactElement, useId } from 'react';
import type { DemoAccount } from '../../../../catalogue/common/demo';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import styles from './DemoAccounts.module.scss';

export interface DemoAccountsProps {
  /** The first is the one to try. */
  accounts: readonly DemoAccount[];
  onPick: (account: DemoAccount) => void;
}

/** A button for each account, which says what it may do. */
export function DemoAccounts({ accounts, onPick }: DemoAccountsProps): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const titleId = useId();
  return (
    <div role="group" aria-labelledby={titleId} className={styles.accounts}>
      <p id={titleId}>{t('demoAccounts')}</p>
      {accounts.map((account, index) => (
        <Button
          key={account.username}
          variant={index === 0 ? 'primary' : 'secondary'}
          onClick={() => onPick(account)}
        >
          {account.username} <small>{t(`role.${account.role}`)}</small>
        </Button>
      ))}
    </div>
  );
}
