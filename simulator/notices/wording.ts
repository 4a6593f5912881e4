import { DAY, HOUR, MINUTE, SECOND } from '../../src/catalogue/durations';
import { GAMES } from '../../src/catalogue/games';
import { FRENCH, type Text } from '../../src/catalogue/language/text';
import { type PushedNotice, STOP_MAIL_PATH } from '../../src/protocol/notices';
import type { Mail, User } from '../../src/protocol/rest';
import { catalogueFrom } from '../catalogueFrom';
import { isPerson } from '../engine/members';
import type { TableRecord } from '../store/tables';
import type { messages } from './messages/fr';
import type { News } from './news';

type NoticeText = Text<typeof messages>;

const textIn = catalogueFrom<typeof messages>((language) => import(`./messages/${language}.ts`));

/** Those of these languages that have a catalogue. */
async function textsIn(...languages: (string | undefined)[]): Promise<NoticeText[]> {
  const texts = await Promise.all(languages.map((language) => textIn(language ?? '')));
  return texts.filter((text) => text !== undefined);
}

const UNITS = [
  ['days', DAY],
  ['hours', HOUR],
  ['minutes', MINUTE],
] as const;
/** So that a limit of three days is not said to leave two, a moment after it began. */
const SLACK = { share: 0.01, mostMs: 30_000 };

function timeLeft(t: NoticeText, leftMs: number): string {
  const saidMs = leftMs + Math.min(leftMs * SLACK.share, SLACK.mostMs);
  const [unit, size] = UNITS.find(([, ms]) => saidMs >= 2 * ms) ?? ['seconds', SECOND];
  return t(`left.${unit}`, { count: Math.floor(saidMs / size) });
}

/** Who else plays, and how long is left. */
function details(t: NoticeText, { record, userId, leftMs }: News): string[] {
  const others = record.members.filter((member) => member.userId !== userId);
  const names = others.filter(isPerson).map(({ username }) => username);
  const count = others.length - names.length;
  const players = count > 0 ? [...names, t('bots', { count })] : names;
  return [
    ...(players.length > 0 ? [t('company', { players: t.and(players) })] : []),
    ...(leftMs === undefined ? [] : [timeLeft(t, leftMs)]),
  ];
}

const pathOf = ({ gamekey, id }: TableRecord): string => `/${gamekey}/${id}`;

const titleOf = (t: NoticeText, { reason, record }: News): string =>
  t(`title.${reason}`, { game: GAMES[record.gamekey].title });

/** In the first of `languages` that is known. */
export async function pushedNotice(
  news: News,
  languages: (string | undefined)[],
): Promise<PushedNotice> {
  const [t] = await textsIn(...languages, FRENCH);
  if (!t) throw new Error('the notices’ messages cannot be read');
  const body = details(t, news).join(' ');
  return { title: titleOf(t, news), body, language: t.language, path: pathOf(news.record) };
}

/** Plain text, like every mail. An account whose language is not known gets French, then English. */
export async function noticeMail(
  news: News,
  { email, username, language }: User,
  { address, key }: { address: string; key: string },
): Promise<Mail> {
  const own = await textsIn(language);
  const texts = own.length > 0 ? own : await textsIn(FRENCH, 'en');
  const game = GAMES[news.record.gamekey].title;
  const link = address + pathOf(news.record);
  const letter = (t: NoticeText): string =>
    [
      t('greeting', { username }),
      [
        t(`lead.${news.reason}`, { game }),
        ...details(t, news),
        ...(news.leftMs === undefined ? [] : [t('thenBot')]),
      ].join('\n'),
      `${t('open')}\n${link}`,
      `${t('stop')}\n${address}${STOP_MAIL_PATH}?key=${key}`,
    ].join('\n\n');
  return {
    to: email,
    subject: texts.map((t) => titleOf(t, news)).join(' / '),
    text: texts.map(letter).join('\n\n* * *\n\n'),
    link,
    unsubscribe: `${address}/api/mail/stop?key=${key}`,
  };
}
