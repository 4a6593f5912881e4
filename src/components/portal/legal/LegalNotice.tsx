import type { ReactElement } from 'react';
import type { Credit } from '../../../catalogue/definition';
import { GAMES } from '../../../catalogue/games';
import { useGameText } from '../../language/catalogue';
import { LEGAL_TEXT } from '../text/legal/text';
import { Facts, LegalPage, type LegalProps } from './LegalPage';

const DETAILS = [
  'name',
  'legalForm',
  'address',
  'registration',
  'director',
  'email',
  'phone',
  'hosting',
] as const;

function describeCredit(t: typeof LEGAL_TEXT.french, { original, designers }: Credit): string {
  const list = t.and(designers);
  const names = { designers: list, initial: list.normalize('NFD').charAt(0) };
  return original ? t('credit.otherTitle', { ...names, original }) : t('credit.sameTitle', names);
}

export function LegalNotice({ publisher = {}, onLanguageChange }: LegalProps): ReactElement {
  const t = useGameText(LEGAL_TEXT);
  const deed = `https://creativecommons.org/licenses/by/3.0/deed.${t.language}`;
  return (
    <LegalPage title={t('notice.title')} onLanguageChange={onLanguageChange}>
      <h2>{t('notice.publisher')}</h2>
      <Facts facts={DETAILS.map((detail) => [t(`publisher.${detail}`), publisher[detail]])} />
      <h2>{t('notice.games')}</h2>
      <p>{t('notice.unofficial')}</p>
      <Facts
        facts={Object.values(GAMES).flatMap(({ title, credit }): [string, string][] =>
          credit ? [[title, describeCredit(t, credit)]] : [],
        )}
      />
      <h2>{t('notice.art')}</h2>
      <p>
        {t.rich('notice.licences', {
          icons: (name) => <a href="https://game-icons.net">{name}</a>,
          licence: (name) => <a href={deed}>{name}</a>,
        })}
      </p>
    </LegalPage>
  );
}
