import type { ReactElement } from 'react';
import { useGameText } from '../../../components/language/catalogue';
import { LegalNotice } from '../../../components/portal/legal/LegalNotice';
import { PrivacyPolicy } from '../../../components/portal/legal/PrivacyPolicy';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import { config } from '../../config';
import { useLanguage } from '../../language/useLanguage';
import { usePageTitle } from '../../usePageTitle';

export default function LegalRoute({ page }: { page: 'privacy' | 'legal' }): ReactElement {
  usePageTitle(useGameText(SHELL_TEXT)(page));
  const { choose } = useLanguage();
  const Page = page === 'privacy' ? PrivacyPolicy : LegalNotice;
  return <Page publisher={config.publisher} onLanguageChange={choose} />;
}
