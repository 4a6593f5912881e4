import { type ReactElement, use, useState } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { LanguageContext } from '../../../language/contexts';
import { Button } from '../../../ui/Button/Button';
import { Confirmation } from '../../../ui/Confirmation/Confirmation';
import type { Submission } from '../../accounts/AccountForm/AccountForm';
import { CallError } from '../../accounts/CallError/CallError';
import { Block } from '../../layout/Block/Block';
import { SETTINGS_TEXT } from '../../text/settings/text';
import { FoldedForm, useCurrentPasswordField } from '../FoldedForm/FoldedForm';
import styles from '../settings.module.scss';

export interface AccountDeletionProps extends Submission<{ password?: string }> {
  /** Named by the confirmation. */
  username: string;
  /** A guest has no password, and only confirms. */
  isGuest?: boolean;
}

/** Says what deleting an account does, asks for its password, and then whether it is meant. */
export function AccountDeletion({
  isGuest,
  onSubmit,
  ...form
}: AccountDeletionProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const language = use(LanguageContext);
  const password = useCurrentPasswordField();
  const [asked, setAsked] = useState<{ password?: string }>();
  return (
    <Block boxed title={t('deletion.title')}>
      <p className={styles.help}>{t('deletion.help')}</p>
      {isGuest ? (
        <>
          {form.error && <CallError code={form.error} />}
          <Button size="small" disabled={form.isPending} onClick={() => setAsked({})}>
            {t('deletion.open')}
          </Button>
        </>
      ) : (
        <FoldedForm
          {...form}
          label={t('deletion.open')}
          submitLabel={t('deletion.submit')}
          fields={[password]}
          onSubmit={setAsked}
        />
      )}
      {form.isPending && <p role="status">{t('deletion.pending')}</p>}
      {asked && (
        <Confirmation
          lang={language}
          onCancel={() => setAsked(undefined)}
          onConfirm={() => {
            setAsked(undefined);
            onSubmit(asked);
          }}
        >
          <p>{t.rich('deletion.question', { name: form.username })}</p>
        </Confirmation>
      )}
    </Block>
  );
}
