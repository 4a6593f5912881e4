import escapeHtml from 'escape-html';
import { GAMES } from '../../src/catalogue/games';
import { FRENCH } from '../../src/catalogue/language/text';
import { DEFAULT_STUDIO_NAME } from '../../src/catalogue/studioName';
import { invitationPath } from '../../src/protocol/invitation';
import { catalogueFrom } from '../catalogueFrom';
import type { Settings } from '../settings';
import { INVITE_LENGTH } from '../store/codes';
import type { Store } from '../store/store';
import { isActive } from '../store/tables';
import type { messages } from './messages/fr';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

const textIn = catalogueFrom<typeof messages>((language) => import(`./messages/${language}.ts`));

/**
 * The app's page, with the Open Graph tags that chat applications read, since they run no script.
 * A short code gets none: this page would let it be guessed with no limit.
 */
export async function withPreview(
  page: string,
  invite: string,
  { store, settings, publicUrl }: { store: Store; settings: Settings; publicUrl: () => string },
  studioName = DEFAULT_STUDIO_NAME,
): Promise<string> {
  const table = invite.length === INVITE_LENGTH ? store.tables.byInvite(invite)?.table : undefined;
  if (!table?.host || table.invite !== invite || !isActive(table)) return page;
  const language = store.users.byId(table.host.userId)?.language ?? FRENCH;
  const t = await textIn(language);
  if (!t) return page;
  const game = GAMES[table.gamekey].title;
  const title = t('invitedBy', { host: table.host.username, game });
  const properties = {
    type: 'website',
    site_name: studioName,
    title,
    description: settings.guests ? t('withGuests') : t('withAccounts'),
    url: publicUrl() + invitationPath(invite),
    image: `${publicUrl()}/previews/${table.gamekey}.png`,
    'image:width': String(PREVIEW_SIZE.width),
    'image:height': String(PREVIEW_SIZE.height),
    'image:alt': game,
  };
  const tags = [
    `<title>${escapeHtml(title)}</title>`,
    '<meta name="robots" content="noindex" />',
    '<meta name="twitter:card" content="summary_large_image" />',
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    ),
  ];
  // A function, so that a `$` in a name is not read as a pattern.
  return page.replace(/<title>.*<\/title>/, () => tags.join('\n    '));
}
