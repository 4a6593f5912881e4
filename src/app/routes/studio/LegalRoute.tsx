import type { ReactElement } from 'react';
import { LegalNotice } from '../../../components/portal/legal/LegalNotice';
import { PrivacyPolicy } from '../../../components/portal/legal/PrivacyPolicy';
import { SHELL_TEXT } from '../../../components/portal/text/shell';
import { config } from '../../config';
import { usePageTitle } from '../../usePageTitle';

export default function LegalRoute({ page }: { page: 'privacy' | 'legal' }): ReactElement {
  usePageTitle(SHELL_TEXT.fr[page]);
  const Page = page === 'privacy' ? PrivacyPolicy : LegalNotice;
  return <Page publisher={config.publisher} />;
}
