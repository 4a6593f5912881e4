import { ok } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  awaitedSeats,
  type Match,
  type Move,
  playBotMove,
  playMove,
  startMatch,
  viewMatch,
} from '../../simulator/engine/match';
import { isObjection } from '../../simulator/engine/objection';
import { createRandom, nextFraction, pick, type Random } from '../../simulator/engine/random';
import type { Bot, Rules } from '../../simulator/engine/rules';
import type { GameCore } from '../../simulator/engine/state';
import type { Mover } from '../../simulator/engine/trail';
import { playUndo, undoInfo } from '../../simulator/engine/undo';
import { recordedPlayers } from '../../simulator/recordings/botGame';
import { GAMES } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import { valuesOf, withOption } from '../../src/catalogue/options';
import { isAllowed, kindOf } from '../../src/protocol/action';
import { isRefusal } from '../../src/protocol/outcome';
import { diff, isEqual } from '../../src/protocol/patch';
import { tellsOfUndo } from '../../src/protocol/state';

/** `UNDO_GAMES=200` plays the long run. */
const GAME_COUNT = Number(process.env.UNDO_GAMES ?? 12);
const MOST_MOVES = 700;
const UNDO_SHARE = 0.3;
const RANDOM_SHARE = 0.2;

/** The same game, in which all that `seat` cannot see has been dealt again. */
export type Redeal<S> = (state: S, seat: number, random: Random) => S;

/** A match with every position that it has been through, as the store keeps them. */
export function sitting<S extends GameCore>(rules: Rules<S>, start: Match<S>) {
  const history = [start];
  const table = {
    history,
    get match() {
      return history.at(-1)!;
    },
    /** Keeps a move. A refusal fails the test. */
    keep(move: ReturnType<typeof playMove<S>>) {
      if (isRefusal(move)) throw new Error(`refused: ${move.message}`);
      history.push(move.match);
      return move;
    },
    /** Plays the first allowed offer of a kind, or that passes a test. */
    play(seat: number, wanted, inputs = {}, by: Mover = 'person') {
      const isWanted = typeof wanted === 'string' ? (offer) => kindOf(offer) === wanted : wanted;
      const offer = table.match.turns[seat].offers.filter(isAllowed).find(isWanted);
      return table.keep(playMove(rules, table.match, seat, { ...offer, ...inputs }, 0, by));
    },
    tryUndo: (seat: number, undoId?: string) =>
      playUndo(rules, table.match, seat, (moves) => history[moves], { undoId }),
    undo: (seat: number) => table.keep(table.tryUndo(seat)),
    canUndo: (seat: number) => undoInfo(table.match, seat).canUndo,
  };
  return table;
}

const viewersOf = (match: Match) => [null, ...range(match.turns.length)];

function sight(rules: Rules, match: Match, viewer: number | null) {
  const { log, actions, ...view } = viewMatch(rules, match, viewer);
  const offers = Object.values(actions!).map((own) => own.map(({ offerId, ...offer }) => offer));
  return { ...view, offers };
}

function checkEqual(actual: unknown, expected: unknown, fault: string) {
  if (!isEqual(actual, expected))
    throw new Error(`${fault}: ${JSON.stringify(diff(expected, actual))?.slice(0, 500)}`);
}

/** Plays the same moves in a game whose secrets differ. The seat must see no difference. */
function checkNothingLearnt<S extends GameCore>(
  rules: Rules<S>,
  redealt: S,
  seat: number,
  moves: Move<S>[],
) {
  const seen = (game: S) => [
    rules.view(game, seat),
    rules.offers(game, seat),
    game.journal.map(({ secret, ...entry }) =>
      entry.userId === game.players[seat].userId ? { ...entry, secret } : entry,
    ),
  ];
  let game = redealt;
  for (const { seat: mover, action, match } of moves) {
    try {
      const next = rules.play(game, mover, action);
      ok(!isObjection(next));
      game = next;
    } catch (cause) {
      // Rules throw when asked to play a card that is no longer there.
      throw new Error('a secret was learnt: the move depends on it', { cause });
    }
    checkEqual(seen(game), seen(match.game), 'a secret was learnt');
  }
}

/** One game between people and bots, in which people keep taking plays back. Counts the undos. */
function playWithUndos<S extends GameCore>(
  rules: Rules<S>,
  { redeal, erratic, checkLaws }: UndoChecks<S>,
  { seed, seats, people, options },
) {
  const random = createRandom(`undo ${seed}`);
  const table = sitting(rules, startMatch(rules, recordedPlayers(rules, seats), seed, { options }));
  const persons = range(Math.min(people, seats));
  const spent = new Set<string>();
  const offerIds = (match: Match) =>
    match.turns.flatMap(({ offers }, seat) => offers.map(({ offerId }) => `${seat} ${offerId}`));
  // The moves that stand, and the position that they start from.
  let standing: Move<S>[] = [];
  let start = table.match;
  let undos = 0;

  /** Plays again the moves that stand, which is what an undo must leave. */
  function replayed(from: Match<S>, moves: Move<S>[]) {
    return moves.map(({ seat, action: { offerId, ...action } }) => {
      const move = playMove(rules, from, seat, action, 0, 'bot');
      ok(!isRefusal(move), 'another seat’s choice no longer stands');
      from = move.match;
      return move;
    });
  }

  function undo(seat: number) {
    const before = table.match;
    const play = before.trail!.plays.findLast((other) => other.seat === seat)!;
    const isSince = (move: Move<S> & { number?: number }) => move.number! > play.from;
    const since = standing.filter(isSince);
    const undone = since.filter((move) => !play.isSecret || move.seat === seat);
    ok(undone.every((move) => move.seat === seat || !persons.includes(move.seat)));

    const earlier = table.history[play.from];
    const asPlayed = replayed(earlier, undone);
    for (let deal = 0; deal < 2; deal++)
      checkNothingLearnt(rules, redeal(earlier.game, seat, random), seat, asPlayed);

    const after = table.undo(seat).match;
    undos += 1;
    standing = standing.filter((move) => !undone.includes(move));
    const expected = play.isSecret ? (replayed(start, standing).at(-1)?.match ?? start) : earlier;
    for (const viewer of viewersOf(after))
      checkEqual(sight(rules, after, viewer), sight(rules, expected, viewer), 'the view differs');
    checkEqual(after.points, expected.points, 'the points differ');
    checkLaws(after.game);

    const ids = after.game.journal.map(({ id }) => id);
    ok(ids.every((id, index) => index === 0 || id > ids[index - 1]));
    ok(tellsOfUndo(after.game.journal.at(-1)!));
    ok(ids.at(-1)! > (before.game.journal.at(-1)?.id ?? 0));
    for (const other of play.isSecret ? awaitedSeats(before) : [])
      ok(other === seat || after.turns[other].offers === before.turns[other].offers);
    for (const id of offerIds(before)) if (!offerIds(after).includes(id)) spent.add(id);
  }

  while (awaitedSeats(table.match).length > 0 && table.match.moves < MOST_MOVES) {
    const { match } = table;
    ok(!offerIds(match).some((id) => spent.has(id)), 'a spent offer came back');
    const undoers = persons.filter(table.canUndo);
    if (undoers.length > 0 && nextFraction(random) < UNDO_SHARE) {
      undo(pick(random, undoers));
      continue;
    }
    if (undoers.length === 0) [start, standing] = [match, []];
    const seat = pick(random, awaitedSeats(match));
    const bot = nextFraction(random) < RANDOM_SHARE ? erratic : undefined;
    const chosen = playBotMove(rules, match, seat, seed, { bot });
    const move = persons.includes(seat) ? playMove(rules, match, seat, chosen.action) : chosen;
    standing.push(Object.assign(table.keep(move), { number: match.moves + 1 }));
    for (const id of offerIds(match)) if (id.startsWith(`${seat} `)) spent.add(id);
  }
  ok(awaitedSeats(table.match).length > 0 || !persons.some(table.canUndo), 'the end was undone');
  return undos;
}

export interface UndoChecks<S> {
  redeal: Redeal<S>;
  /** Plays at random, which reaches what the game's bot avoids. */
  erratic: Bot;
  checkLaws: (state: S) => void;
}

function tablesOf({ key }: Rules) {
  const { minSeats, maxSeats, options: schema = {} } = GAMES[key];
  const values = Object.entries(schema).map(([name, option]) =>
    fc.constantFrom(...valuesOf(option)).map((value) => [name, value] as const),
  );
  return fc.record({
    seed: fc.nat().map(String),
    seats: fc.integer({ min: minSeats, max: maxSeats }),
    people: fc.integer({ min: 1, max: 3 }),
    options: fc
      .tuple(...values)
      .map((all) => all.reduce((sofar, entry) => withOption(schema, sofar, ...entry), {})),
  });
}

/** What the undo of every game must pass. */
export function describeUndo<S extends GameCore>(rules: Rules<S>, checks: UndoChecks<S>) {
  function run(played: Rules<S>, numRuns: number) {
    let undos = 0;
    const property = fc.property(tablesOf(rules), (table) => {
      undos += playWithUndos(played, checks, table);
    });
    fc.assert(property, { seed: 20, numRuns, endOnFailure: true, includeErrorInReport: true });
    return undos;
  }

  describe(`undo in ${rules.key}`, () => {
    const title = 'gives every viewer the earlier view, and teaches no secret';
    test(`${title}, in one game`, () => expect(run(rules, 1)).toBeGreaterThan(0));

    test(`${title}, at any table`, { tags: 'full', timeout: 600_000 }, ({ annotate }) => {
      const undos = run(rules, GAME_COUNT);
      void annotate(`${undos} undos in ${GAME_COUNT} games`);
      expect(undos).toBeGreaterThan(GAME_COUNT * 5);
    });

    test('is caught out when the rules hide nothing from it', () => {
      const careless = { ...rules, undo: { hiddenFrom: () => null } };
      expect(() => run(careless, GAME_COUNT)).toThrow('a secret was learnt');
    });
  });
}
