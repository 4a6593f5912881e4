import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button } from '../../ui/Button/Button';
import { Field, type FieldProps } from '../../ui/Field/Field';
import { Notice } from '../../ui/Notice/Notice';
import { ERROR_TEXT, PASSING_ERRORS } from '../text/accounts';
import { useText } from '../text/language';
import { SHELL_TEXT } from '../text/shell';
import styles from './AccountForm.module.scss';

/** What every form is told of its call. */
export interface Submission<Values> {
  isPending?: boolean;
  /** The code of the last failure; `Unreachable` when the server gave none. */
  error?: string;
  onSubmit: (values: Values) => void;
  /** Called when the user edits a field while an error is shown. */
  onResetError: () => void;
}

export interface FieldSpec<Name extends string> extends Pick<
  FieldProps,
  'label' | 'type' | 'autoComplete' | 'inputMode'
> {
  name: Name;
  /** What is wrong with the field, if anything. */
  check: (value: string, values: Record<Name, string>) => string | undefined;
}

export interface AccountFormProps<Name extends string> extends Submission<Record<Name, string>> {
  fields: FieldSpec<Name>[];
  submitLabel: string;
  /** Links, under the button. */
  children?: ReactNode;
}

export const required =
  (message: string) =>
  (value: string): string | undefined =>
    value.trim() === '' ? message : undefined;

/** Shows errors only after the first attempt, and keeps what was typed whatever happens. */
export function AccountForm<Name extends string>({
  fields,
  submitLabel,
  children,
  ...submission
}: AccountFormProps<Name>): ReactElement {
  const { isPending, error, onSubmit, onResetError } = submission;
  const errors = useText(ERROR_TEXT);
  const shell = useText(SHELL_TEXT);
  const [values, setValues] = useState(
    () => Object.fromEntries(fields.map(({ name }) => [name, ''])) as Record<Name, string>,
  );
  const [wasTried, setTried] = useState(false);
  const problems = fields.map(({ name, check }) => check(values[name], values));
  const isValid = problems.every((problem) => problem === undefined);
  const code = error && (errors[error] ? error : 'Unreachable');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (isValid && !isPending) onSubmit(values);
  }

  return (
    <form className={styles.form} noValidate aria-busy={isPending} onSubmit={submit}>
      {fields.map(({ check, ...field }, index) => (
        <Field
          key={field.name}
          {...field}
          value={values[field.name]}
          error={wasTried ? problems[index] : undefined}
          onChange={(value) => {
            setValues({ ...values, [field.name]: value });
            if (error) onResetError();
          }}
        />
      ))}
      {code && (
        <Notice
          tone="error"
          action={
            PASSING_ERRORS.includes(code) && (
              <Button size="small" variant="paper" onClick={submit}>
                {shell.retry}
              </Button>
            )
          }
        >
          {errors[code]}
        </Notice>
      )}
      <Button type="submit" variant="primary" disabled={!!code || (wasTried && !isValid)}>
        {submitLabel}
      </Button>
      <div className={styles.links}>{children}</div>
    </form>
  );
}
