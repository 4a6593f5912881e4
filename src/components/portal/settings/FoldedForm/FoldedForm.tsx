import { type ReactElement, useEffect, useRef, useState } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import {
  AccountForm,
  type AccountFormProps,
  type FieldSpec,
  required,
} from '../../accounts/AccountForm/AccountForm';
import { ACCOUNT_TEXT } from '../../text/accounts/text';
import { SETTINGS_TEXT } from '../../text/settings/text';

interface FoldedFormProps<Name extends string> extends AccountFormProps<Name> {
  /** On the button that unfolds it. */
  label: string;
  isDone?: boolean;
}

export function useCurrentPasswordField(): FieldSpec<'password'> {
  return {
    name: 'password',
    label: usePortalText(SETTINGS_TEXT)('password.current'),
    type: 'password',
    autoComplete: 'current-password',
    check: required(usePortalText(ACCOUNT_TEXT)('passwordRequired')),
  };
}

/** A form behind a button. It folds once its call has succeeded, and forgets what was typed. */
export function FoldedForm<Name extends string>({
  label,
  isDone,
  ...form
}: FoldedFormProps<Name>): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const [isOpen, setOpen] = useState(false);
  const [wasDone, setWasDone] = useState(isDone);
  if (isDone !== wasDone) {
    setWasDone(isDone);
    if (isDone) setOpen(false);
  }

  const toggle = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useEffect(() => {
    if (isOpen)
      toggle.current?.parentElement?.querySelector<HTMLElement>('input:not([hidden])')?.focus();
    else if (wasOpen.current) toggle.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  return (
    <>
      {isOpen && <AccountForm {...form} />}
      <Button
        ref={toggle}
        size="small"
        disabled={form.isPending}
        onClick={() => {
          setOpen(!isOpen);
          form.onResetError();
        }}
      >
        {isOpen ? t('cancel') : label}
      </Button>
    </>
  );
}
