import type { ReactElement } from 'react';
import { NotFound } from '../../../components/portal/notices/NotFound/NotFound';
import { useText } from '../../../components/portal/text/language';
import { SHELL_TEXT } from '../../../components/portal/text/shell';
import { usePageTitle } from '../../usePageTitle';

export default function NotFoundRoute(): ReactElement {
  usePageTitle(useText(SHELL_TEXT).notFoundTitle);
  return <NotFound />;
}
