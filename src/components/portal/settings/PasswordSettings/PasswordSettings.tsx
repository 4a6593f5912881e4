import type { ReactElement } from 'react';
import type { PasswordChange } from '../../../../protocol/account';
import { usePortalText } from '../../../language/catalogue';
import { Notice } from '../../../ui/Notice/Notice';
import { required, type Submission } from '../../accounts/AccountForm/AccountForm';
import { usePasswordAdvice } from '../../accounts/passwordAdvice';
import { Block } from '../../layout/Block/Block';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { SETTINGS_TEXT } from '../../text/settings/text';
import { FoldedForm, useCurrentPasswordField } from '../FoldedForm/FoldedForm';
import styles from '../settings.module.scss';

export interface PasswordSettingsProps extends Submission<PasswordChange> {
  /** Tells a password manager which entry to update. */
  username: string;
  /** The password has been changed. */
  isDone?: boolean;
}

export function PasswordSettings({ onSubmit, ...form }: PasswordSettingsProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const account = usePortalText(ACCOUNT_TEXT);
  const secret = { type: 'password', autoComplete: 'new-password' };
  return (
    <Block boxed title={t('password.title')}>
      {form.isDone ? (
        <Notice tone="success">{t('password.done')}</Notice>
      ) : (
        <p className={styles.help}>{t('password.help')}</p>
      )}
      <FoldedForm<'password' | 'newPassword' | 'repeated'>
        {...form}
        label={t('password.open')}
        submitLabel={t('password.submit')}
        onSubmit={({ password, newPassword }) => onSubmit({ password, newPassword })}
        fields={[
          useCurrentPasswordField(),
          {
            name: 'newPassword',
            label: t('password.new'),
            ...secret,
            check: required(account('passwordRequired')),
            advise: usePasswordAdvice(),
          },
          {
            name: 'repeated',
            label: t('password.repeat'),
            ...secret,
            check: (value, { newPassword }) =>
              value === newPassword ? undefined : account('passwordsDiffer'),
          },
        ]}
      />
    </Block>
  );
}
