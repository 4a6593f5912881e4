import { createText, FRENCH, type Text } from '../../src/catalogue/language/text';
import { DEFAULT_STUDIO_NAME } from '../../src/catalogue/studioName';
import type { Mail, User } from '../../src/protocol/rest';
import { catalogueFrom } from '../catalogueFrom';
import type { LinkPurpose, WarningPurpose } from '../store/schema';
import { BILINGUAL } from './bilingual';
import type { messages } from './messages/fr';

type MailText = Text<typeof messages>;

const bilingual: MailText = createText(BILINGUAL, FRENCH);
const textIn = catalogueFrom<typeof messages>((language) => import(`./messages/${language}.ts`));

export async function isMailLanguage(language: string): Promise<boolean> {
  return (await textIn(language)) !== undefined;
}

/** Plain text only, so that a name can never be markup. */
export async function mailWithLink(
  { email, username, language = '' }: User,
  purpose: LinkPurpose,
  link: string,
  studio = DEFAULT_STUDIO_NAME,
): Promise<Mail> {
  const t = (await textIn(language)) ?? bilingual;
  const paragraphs = [t('greeting', { username }), t(`request.${purpose}`), link, t('unasked')];
  return {
    to: email,
    subject: t(`subject.${purpose}`, { studio }),
    text: paragraphs.join('\n\n'),
    link,
  };
}

const WARNING_PAGES: Record<WarningPurpose, string> = {
  emailAsked: '/account',
  emailChanged: '/legalterms',
};

/** For the address that an account is leaving. It may be a stranger's, so the new one is not named. */
export async function warningMail(
  { email, username, language = '' }: User,
  purpose: WarningPurpose,
  publicUrl: string,
  studio = DEFAULT_STUDIO_NAME,
): Promise<Mail> {
  const t = (await textIn(language)) ?? bilingual;
  const link = publicUrl + WARNING_PAGES[purpose];
  const text = [t('greeting', { username }), t(`warning.${purpose}`), link].join('\n\n');
  return { to: email, subject: t(`subject.${purpose}`, { studio }), text, link };
}
