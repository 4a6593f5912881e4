import { ageName } from '../../../catalogue/throughTheAges/words';
import type { LogEntry } from '../../../protocol/state';
import type { AgesBoard, AgesState, Civilisation } from '../../../protocol/throughTheAges';
import { type Cue, entriesBetween } from '../../motion/cues';
import { AgesCard } from '../AgesCard/AgesCard';
import { Mark } from '../pieces/pieces';
import type { TableText } from '../table/text';

const COUNTED = ['culture', 'science', 'food', 'resources'] as const;
/** Seconds between two gains, so that each can be read. */
const STAGGER = 0.25;

function civilisationCues(was: Civilisation, now: Civilisation): Cue[] {
  const by = now.userId;
  const gains = COUNTED.filter((figure) => was.figures[figure] !== now.figures[figure]).map(
    (figure, index): Cue => ({
      kind: 'gain',
      amount: now.figures[figure] - was.figures[figure],
      unit: <Mark of={figure} />,
      at: `${figure}:${by}`,
      delay: index * STAGGER,
    }),
  );
  const staffed = Object.entries(now.workers).filter(
    ([card, count]) => count > (was.workers[card] ?? -1),
  );
  return [...gains, ...staffed.map(([card]): Cue => ({ kind: 'drop', at: `${card}:${by}`, by }))];
}

function rowCues(
  was: AgesBoard,
  { userId: by, phrase, card }: LogEntry,
  now: AgesBoard,
  viewer: string,
): Cue[] {
  if (phrase?.key !== 'takes' || typeof card !== 'string') return [];
  const slot = was.row.findIndex((id, index) => id === card && now.row[index] !== card);
  const to = by === viewer ? ['hand', `seat:${by}`] : `seat:${by}`;
  return [{ kind: 'travel', from: `row:${slot}`, to, piece: <AgesCard id={card} thumbnail /> }];
}

/** A rival's card is held up, and an event is a banner for all. */
function cardCues(w: TableText, { userId: by, phrase, card }: LogEntry, viewer: string): Cue[] {
  if (typeof card !== 'string' || phrase?.key === 'takes' || by === viewer) return [];
  const piece = <AgesCard id={card} width={by === undefined ? 170 : undefined} />;
  const isAttack = ['attacks', 'declaresWar', 'winsWar'].includes(phrase?.key ?? '');
  if (by !== undefined) return [{ kind: 'show', by, piece, ...(isAttack && { sound: 'war' }) }];
  return phrase?.key === 'event' ? [{ kind: 'moment', title: w('event'), detail: piece }] : [];
}

function ageCues(w: TableText, was: AgesBoard, now: AgesBoard): Cue[] {
  const titles = [
    now.age > was.age && now.age <= now.lastAge && w('age', { age: ageName(now.age) }),
    now.round === now.lastRound && was.round !== was.lastRound && w('lastRound'),
  ];
  return titles.flatMap((title) => (title ? [{ kind: 'moment', title } as const] : []));
}

export function cuesBetween(
  w: TableText,
  viewer: string,
  before: AgesState,
  after: AgesState,
): Cue[] {
  const [was, now] = [before.board, after.board];
  if (!was || !now) return [];
  return [
    ...now.civilisations.flatMap((civilisation) => {
      const former = was.civilisations.find(({ userId }) => userId === civilisation.userId);
      return former && !civilisation.hasResigned ? civilisationCues(former, civilisation) : [];
    }),
    ...entriesBetween(before, after).flatMap((entry) => [
      ...rowCues(was, entry, now, viewer),
      ...cardCues(w, entry, viewer),
    ]),
    ...ageCues(w, was, now),
  ];
}
