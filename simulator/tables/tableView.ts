import { GAMES } from '../../src/catalogue/games';
import { withDefaults } from '../../src/catalogue/options';
import { phrasebook, say } from '../../src/catalogue/table/phrases';
import {
  type GameState,
  LOG_LENGTH,
  type LogEntry,
  type TableInfo,
} from '../../src/protocol/state';
import { type Member, seatingView, type Whereabouts } from '../engine/members';
import { whyUnrated } from '../ladder/unrated';
import type { TableEvent, TableRecord } from '../store/tables';
import { tempoOf } from './tempo';

type DatedEvent = TableEvent & { id: number };

function entryOf({ id, kind, userId }: DatedEvent, members: Member[]): LogEntry {
  const targets = members
    .map((member) => member.userId)
    .filter((other) => (kind === 'timeout' ? other === userId : other !== userId));
  const phrase = say(`table.${kind}`);
  return { id, ...(userId && { userId }), parts: phrasebook.parts(phrase), phrase, targets };
}

/** A game's view, with who held each seat at that point and what befell the table until then. */
export function atTable(
  view: GameState,
  { members, events = [] }: Pick<TableRecord, 'members' | 'events'>,
  whereabouts?: Whereabouts,
): GameState {
  if (events.length === 0 || !view.log) return { ...view, ...seatingView(members, whereabouts) };
  const lastId = view.log.at(-1)?.id ?? 0;
  // A fraction puts each event between two of the game's entries, and after the events before it.
  const past = events
    .map((event, index) => ({ ...event, id: event.after + (index + 1) / (index + 2) }))
    .filter(({ after }) => after <= lastId);
  const holders = members.map((member) => {
    const isHandover = ({ userId, kind }: TableEvent): boolean =>
      userId === member.userId && kind !== 'timeout';
    if (!events.some(isHandover)) return member;
    const change = past.findLast(isHandover);
    const control = change?.kind === 'left' || change?.kind === 'away' ? change.kind : 'person';
    return {
      ...member,
      control,
      replacedAt: control === 'person' ? undefined : change?.id,
    } as const;
  });
  const log = [...view.log, ...past.slice(-LOG_LENGTH).map((event) => entryOf(event, members))];
  return {
    ...view,
    ...seatingView(holders, whereabouts),
    log: log.sort((a, b) => a.id - b.id).slice(-LOG_LENGTH),
  };
}

/** How a table was set up, as anyone who may see it is told. */
export function setUpOf(record: TableRecord): Partial<TableInfo> {
  const { gamekey, host, monitor, options } = record;
  const schema = GAMES[gamekey].options;
  const unrated = whyUnrated(record);
  return {
    hasChat: true,
    ...tempoOf(record),
    ...(unrated && { unrated }),
    ...(host && !monitor && { hostId: host.userId }),
    ...(record.private && { private: true }),
    ...(record.status === 'open' && record.bots && { bots: record.bots }),
    ...(schema && { options: withDefaults(schema, options) }),
  };
}
