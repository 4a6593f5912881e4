import type { Messages } from '../../src/catalogue/language/compiled';
import { createText, FRENCH, type Text } from '../../src/catalogue/language/text';
import type { Mail, User } from '../../src/protocol/rest';
import type { LinkPurpose } from '../store/schema';
import { BILINGUAL } from './bilingual';
import type { messages } from './messages/fr';

type MailText = Text<typeof messages>;

/** A language comes from a request, and becomes a file's name. */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z]{2})?$/;

const bilingual: MailText = createText(BILINGUAL, FRENCH);
const loaded = new Map<string, MailText>();

async function textIn(language: string): Promise<MailText | undefined> {
  if (!loaded.has(language) && LANGUAGE_TAG.test(language)) {
    // Both tsx and the build follow a template, whereas `import.meta.glob` needs Vite.
    const file: { messages: Messages } | undefined = await import(
      `./messages/${language}.ts`
    ).catch(() => undefined);
    if (file) loaded.set(language, createText(file.messages, language));
  }
  return loaded.get(language);
}

export async function isMailLanguage(language: string): Promise<boolean> {
  return (await textIn(language)) !== undefined;
}

/** Plain text only, so that a name can never be markup. */
export async function mailWithLink(
  { email, username, language = '' }: User,
  purpose: LinkPurpose,
  link: string,
): Promise<Mail> {
  const t = (await textIn(language)) ?? bilingual;
  const paragraphs = [t('greeting', { username }), t(`request.${purpose}`), link, t('unasked')];
  return { to: email, subject: t(`subject.${purpose}`), text: paragraphs.join('\n\n'), link };
}
