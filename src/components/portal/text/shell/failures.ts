import { usePortalText } from '../../../language/catalogue';
import { SHELL_TEXT } from './text';

/** Words the errors that any page may meet, which every visitor loads. Any other is the server's. */
export function useFailureText(): (code: string) => string {
  const t = usePortalText(SHELL_TEXT);
  return (code) => t.find(`failure.${code}`) ?? t('failure.ServerError');
}
