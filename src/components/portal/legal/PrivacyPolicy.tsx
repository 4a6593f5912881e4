import type { ReactElement } from 'react';
import { useGameText } from '../../language/catalogue';
import { LEGAL_TEXT } from '../text/legal/text';
import { Facts, LegalPage, type LegalProps } from './LegalPage';

const DETAILS = ['name', 'address', 'email'] as const;
const KEPT = [
  'account',
  'tokens',
  'games',
  'chat',
  'notices',
  'guests',
  'hunt',
  'address',
] as const;

/** Says what the simulator and the app really store. A change to either must be made here too. */
export function PrivacyPolicy({ publisher = {}, onLanguageChange }: LegalProps): ReactElement {
  const t = useGameText(LEGAL_TEXT);
  return (
    <LegalPage title={t('privacy.title')} onLanguageChange={onLanguageChange}>
      <p>{t('privacy.summary')}</p>
      <h2>{t('privacy.controller')}</h2>
      <Facts facts={DETAILS.map((detail) => [t(`publisher.${detail}`), publisher[detail]])} />
      <h2>{t('privacy.server')}</h2>
      <Facts facts={KEPT.map((kind) => [t(`kept.${kind}`), t(`kept.${kind}.text`)])} />
      <p>{t('privacy.purpose')}</p>
      <h2>{t('privacy.readers')}</h2>
      <p>{t('privacy.readers.text')}</p>
      <h2>{t('privacy.browser')}</h2>
      <p>{t('privacy.browser.text')}</p>
      <h2>{t('privacy.rights')}</h2>
      <p>
        {t.rich('privacy.rights.text', {
          authority: (name) => <a href="https://www.cnil.fr">{name}</a>,
        })}
      </p>
    </LegalPage>
  );
}
