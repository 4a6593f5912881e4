import { at } from '../../src/catalogue/lists';
import { refuseAtTable, say } from '../../src/catalogue/table/phrases';
import type { Action } from '../../src/protocol/action';
import type { Refusal } from '../../src/protocol/outcome';
import { type TableInfo, tellsOfUndo } from '../../src/protocol/state';
import { note } from './journal';
import { type Match, type Move, nextMatch, turnFor } from './match';
import type { Rules } from './rules';
import { standingIn } from './standingOrders';
import type { GameCore } from './state';
import type { Bar, Play } from './trail';

/** What is stored as the action of an undo. */
export const UNDO: Action = { class: 'table.Undo' };

export const NO_UNDO = refuseAtTable('NoUndo', 'refused.noUndo');
const NOTHING = refuseAtTable('NothingToUndo', 'refused.nothingToUndo');
const SPENT = refuseAtTable('StaleUndo', 'refused.staleUndo');
const UNREADABLE = refuseAtTable('CannotUndo', 'refused.undo.unreadable');
const BARRED: Record<Bar, Refusal> = {
  shown: refuseAtTable('CannotUndo', 'refused.undo.shown'),
  overtaken: refuseAtTable('CannotUndo', 'refused.undo.overtaken'),
  playedFor: refuseAtTable('CannotUndo', 'refused.undo.playedFor'),
  allChosen: refuseAtTable('CannotUndo', 'refused.undo.allChosen'),
};

function lastPlayOf({ trail }: Match, seat: number): Play | undefined {
  return trail?.plays.findLast((play) => play.seat === seat);
}

const undoIdOf = ({ turns }: Match, seat: number): string => `${at(turns, seat).movesMade}`;

/** What a seat is told of its own undo. */
export function undoInfo(match: Match, seat: number): Pick<TableInfo, 'canUndo' | 'undoId'> {
  return lastPlayOf(match, seat)
    ? { canUndo: true, undoId: undoIdOf(match, seat) }
    : { canUndo: false };
}

/** `game` with the journal of `undone`, in which one line takes the place of the play's. */
function withUndoNoted<S extends GameCore>(game: S, undone: S, earlier: S, play: Play): S {
  const { userId } = at(game.players, play.seat);
  const since = earlier.journal.at(-1)?.id ?? 0;
  const struck = undone.journal.filter(
    (entry) =>
      entry.id > since && !tellsOfUndo(entry) && (!play.isSecret || entry.userId === userId),
  );
  // Whoever was told that something was done to them is told that it no longer was.
  const targets = game.players.flatMap((player, seat) =>
    seat !== play.seat && struck.some((entry) => entry.targets?.includes(player.userId))
      ? [seat]
      : [],
  );
  const noted = { ...game, journal: [...undone.journal] };
  const phrase = say(play.isSecret ? 'table.undoChoice' : 'table.undo');
  note(noted, play.seat, phrase, targets.length > 0 ? { targets } : {});
  return { ...noted, journal: noted.journal.filter((entry) => !struck.includes(entry)) };
}

/** Every offer that an undo withdraws is spent, even if the same is made again later. */
function turnsAfterUndo(
  rules: Rules,
  { turns }: Match,
  game: GameCore,
  undoer: number,
  now: number,
): Match['turns'] {
  return turns.map((turn, seat) => {
    const afresh = (counts: Partial<typeof turn>): typeof turn =>
      turnFor(rules, game, seat, { ...turn, ...counts, offers: [], offeredAt: now });
    if (seat === undoer) return afresh({ movesMade: turn.movesMade + 1 });
    if (turn.offers.length === 0) return afresh({});
    const kept = turnFor(rules, game, seat, turn);
    return kept.offers === turn.offers
      ? kept
      : afresh({ withdrawals: (turn.withdrawals ?? 0) + 1 });
  });
}

/** Takes back a seat's last play. `recall` gives the match as it was after so many moves. */
export function playUndo<S extends GameCore>(
  rules: Rules<S>,
  match: Match<S>,
  seat: number,
  recall: (moves: number) => Match<S> | undefined,
  { undoId, now = 0 }: { undoId?: string; now?: number } = {},
): Move<S> | Refusal {
  const { trail } = match;
  if (!rules.undo) return NO_UNDO;
  if (undoId !== undefined && undoId !== undoIdOf(match, seat)) return SPENT;
  const play = lastPlayOf(match, seat);
  if (!trail || !play) {
    const bar = trail?.bars[seat];
    return bar ? BARRED[bar] : NOTHING;
  }
  const earlier = recall(play.from);
  if (!earlier) return UNREADABLE;
  const choices = play.isSecret && rules.undo.secretChoices;
  const restored = choices ? choices.withdraw(match.game, earlier.game, seat) : earlier.game;
  const game = withUndoNoted(restored, match.game, earlier.game, play);
  // The seat's own order would at once make the decision that it wants back.
  const orders = match.orders?.filter((order) => order.seat !== seat);
  const next = nextMatch(match, turnsAfterUndo(rules, match, game, seat, now), {
    game,
    points: earlier.points,
    trail: { ...trail, plays: trail.plays.filter((other) => other !== play) },
    orders: orders && standingIn(rules, game, orders),
  });
  return { seat, action: UNDO, match: next, kind: 'undo' };
}
