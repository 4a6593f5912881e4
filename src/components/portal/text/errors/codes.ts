import { usePortalText } from '../../../language/catalogue';
import { ERROR_TEXT } from './text';

const PASSING = ['Unreachable', 'TooManyAttempts', 'MailUnavailable', 'NotStored', 'ServerError'];

/** Gives an error code's message. A code that has none is a fault of the server's. */
export function useErrorText(): (code: string) => string {
  const t = usePortalText(ERROR_TEXT);
  return (code) => t.find(`error.${code}`) ?? t('error.ServerError');
}

/** Whether an error is not about what was typed, so that the same call may be made again. */
export function isPassing(code: string): boolean {
  return PASSING.includes(code) || ERROR_TEXT.french.find(`error.${code}`) === undefined;
}
