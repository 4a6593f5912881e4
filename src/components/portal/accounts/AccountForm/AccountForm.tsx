import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button } from '../../../ui/Button/Button';
import { Field, type FieldProps } from '../../../ui/Field/Field';
import { CallError } from '../CallError/CallError';
import styles from './AccountForm.module.scss';

/** What every form is told of its call. */
export interface Submission<Values> {
  /** A call is under way: the form is marked busy, and cannot be sent again. */
  isPending?: boolean;
  /** The code of the last failure; `Unreachable` when the server gave none. */
  error?: string;
  /** Given the fields' values, once all are valid. */
  onSubmit: (values: Values) => void;
  /** Called when the user edits a field while an error is shown. */
  onResetError: () => void;
}

export interface FieldSpec<Name extends string> extends Pick<
  FieldProps,
  'label' | 'type' | 'autoComplete' | 'inputMode'
> {
  name: Name;
  /** Empty by default. */
  initial?: string;
  /** What is wrong with the field, if anything. */
  check: (value: string, values: Record<Name, string>) => string | undefined;
  /** A warning that stops nothing. */
  advise?: (value: string) => string | undefined;
}

export interface AccountFormProps<Name extends string> extends Submission<Record<Name, string>> {
  fields: FieldSpec<Name>[];
  submitLabel: string;
  /** For a form that has no field for it: tells a password manager whose password this is. */
  username?: string;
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
  username,
  children,
  ...submission
}: AccountFormProps<Name>): ReactElement {
  const { isPending, error, onSubmit, onResetError } = submission;
  const [values, setValues] = useState(
    () =>
      Object.fromEntries(fields.map(({ name, initial = '' }) => [name, initial])) as Record<
        Name,
        string
      >,
  );
  const [wasTried, setTried] = useState(false);
  const problems = fields.map(({ name, check }) => check(values[name], values));
  const isValid = problems.every((problem) => problem === undefined);

  function submit(event?: SyntheticEvent): void {
    event?.preventDefault();
    setTried(true);
    if (isValid && !isPending) onSubmit(values);
  }

  return (
    <form className={styles.form} noValidate aria-busy={isPending} onSubmit={submit}>
      {username && (
        <input hidden readOnly name="username" autoComplete="username" value={username} />
      )}
      {fields.map(({ check, advise, initial, ...field }, index) => (
        <div key={field.name}>
          <Field
            {...field}
            value={values[field.name]}
            error={wasTried ? problems[index] : undefined}
            onChange={(value) => {
              setValues({ ...values, [field.name]: value });
              if (error) onResetError();
            }}
          />
          {advise && (
            <p aria-live="polite" className={styles.advice}>
              {advise(values[field.name])}
            </p>
          )}
        </div>
      ))}
      {error && <CallError code={error} onRetry={submit} />}
      <Button type="submit" variant="primary" disabled={!!error || (wasTried && !isValid)}>
        {submitLabel}
      </Button>
      <div className={styles.links}>{children}</div>
    </form>
  );
}
