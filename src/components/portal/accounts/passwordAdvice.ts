import { usePortalText } from '../../language/catalogue';
import { ACCOUNT_TEXT } from '../text/accounts/text';

const SAFE_LENGTH = 8;

/** Advice only: the protocol lets any password that is not blank through. */
export function usePasswordAdvice(): (password: string) => string | undefined {
  const t = usePortalText(ACCOUNT_TEXT);
  return (password) =>
    password !== '' && [...password].length < SAFE_LENGTH
      ? t('shortPassword', { length: SAFE_LENGTH })
      : undefined;
}
