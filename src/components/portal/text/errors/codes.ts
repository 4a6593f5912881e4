import { usePortalText } from '../../../language/catalogue';
import { useFailureText } from '../shell/failures';
import { SHELL_TEXT } from '../shell/text';
import { ERROR_TEXT } from './text';

const PASSING = ['Unreachable', 'TooManyAttempts', 'MailUnavailable', 'NotStored', 'ServerError'];

/** Gives an error code's message. A code that has none is a fault of the server's. */
export function useErrorText(): (code: string) => string {
  const t = usePortalText(ERROR_TEXT);
  const explainFailure = useFailureText();
  return (code) => t.find(`error.${code}`) ?? explainFailure(code);
}

/** Whether an error is not about what was typed, so that the same call may be made again. */
export function isPassing(code: string): boolean {
  const known =
    ERROR_TEXT.french.find(`error.${code}`) ?? SHELL_TEXT.french.find(`failure.${code}`);
  return PASSING.includes(code) || known === undefined;
}
