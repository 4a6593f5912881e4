import { type ReactElement, useState } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Field } from '../../../ui/Field/Field';
import type { Submission } from '../../accounts/AccountForm/AccountForm';
import { useErrorText } from '../../text/errors/codes';
import { LOBBY_TEXT } from '../../text/lobby/text';
import styles from './CodeForm.module.scss';

export type CodeFormProps = Submission<string>;

/** Joins a table by the five characters of its invitation. */
export function CodeForm({ error, onSubmit, onResetError }: CodeFormProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const explain = useErrorText();
  const [code, setCode] = useState('');
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (code.trim()) onSubmit(code.trim());
      }}
    >
      <Field
        label={t('code')}
        value={code}
        required
        maxLength={12}
        autoComplete="off"
        autoCapitalize="characters"
        error={error && explain(error)}
        onChange={(value) => {
          setCode(value);
          if (error) onResetError();
        }}
      />
      <Button type="submit">{t('findTable')}</Button>
    </form>
  );
}
