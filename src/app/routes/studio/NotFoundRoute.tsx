import type { ReactElement } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { NotFound } from '../../../components/portal/notices/NotFound/NotFound';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import { usePageTitle } from '../../usePageTitle';

export default function NotFoundRoute(): ReactElement {
  usePageTitle(usePortalText(SHELL_TEXT)('notFoundTitle'));
  return <NotFound />;
}
