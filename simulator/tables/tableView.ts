import { phrasebook, say } from '../../src/catalogue/table/phrases';
import { type GameState, LOG_LENGTH, type LogEntry } from '../../src/protocol/state';
import { type Member, seatingView } from '../engine/members';
import type { TableEvent, TableRecord } from '../store/tables';

type DatedEvent = TableEvent & { id: number };

function entryOf({ id, kind, userId }: DatedEvent, members: Member[]): LogEntry {
  const targets = members.map((member) => member.userId).filter((other) => other !== userId);
  const phrase = say(`table.${kind}`);
  return { id, ...(userId && { userId }), parts: phrasebook.parts(phrase), phrase, targets };
}

/** A game's view, with who held each seat at that point and what befell the table until then. */
export function atTable(
  view: GameState,
  { members, events = [] }: Pick<TableRecord, 'members' | 'events'>,
  isAbsent?: (userId: string) => boolean,
): GameState {
  if (events.length === 0 || !view.log) return { ...view, ...seatingView(members, isAbsent) };
  const lastId = view.log.at(-1)?.id ?? 0;
  // A fraction puts each event between two of the game's entries, and after the events before it.
  const past = events
    .map((event, index) => ({ ...event, id: event.after + (index + 1) / (index + 2) }))
    .filter(({ after }) => after <= lastId);
  const holders = members.map((member) => {
    if (!events.some(({ userId }) => userId === member.userId)) return member;
    const change = past.findLast(({ userId }) => userId === member.userId);
    const control = change?.kind === 'left' || change?.kind === 'away' ? change.kind : 'person';
    return {
      ...member,
      control,
      replacedAt: control === 'person' ? undefined : change?.id,
    } as const;
  });
  const log = [...view.log, ...past.map((event) => entryOf(event, members))];
  return {
    ...view,
    ...seatingView(holders, isAbsent),
    log: log.sort((a, b) => a.id - b.id).slice(-LOG_LENGTH),
  };
}
