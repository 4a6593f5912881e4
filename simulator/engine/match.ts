import { worded } from '../../src/catalogue/language/phrasebook';
import { at } from '../../src/catalogue/lists';
import { type Action, isAllowed } from '../../src/protocol/action';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal, type Refusal } from '../../src/protocol/outcome';
import { GAME_OVER, type GameState, type Result } from '../../src/protocol/state';
import { byUser } from './byUser';
import { journalFor } from './journal';
import { isObjection } from './objection';
import { areSameOffers, resolveOffer, stampOffers, withFormerIds } from './offers';
import { createRandom, type Random } from './random';
import type { Bot, Rules } from './rules';
import type { Share } from './sharing';
import { firings, type PlacedOrder, standingIn } from './standingOrders';
import type { GameCore, PlayerIdentity } from './state';
import { type Mover, type Trail, trailAfter } from './trail';

interface Turn {
  movesMade: number;
  /** How many times another seat's undo has taken its offers away. Each time spends their ids. */
  withdrawals?: number;
  offers: Action[];
  /** When the seat began to be awaited for its next move. */
  offeredAt: number;
}

/** A game in progress and what each seat has been offered. Plain JSON, never changed in place. */
export interface Match<S extends GameCore = GameCore> {
  game: S;
  moves: number;
  turns: Turn[];
  /** The seats' points at the end of each round so far. They can give secrets away. */
  points?: number[][];
  trail?: Trail;
  orders?: PlacedOrder[];
}

export interface Move<S extends GameCore = GameCore> {
  seat: number;
  action: Action;
  match: Match<S>;
  /** Missing for a decision. An `order` is left for later, in secret, and changes nothing else. */
  kind?: 'undo' | 'order';
  /** A bot made it, for its own seat or for a person's. */
  isBots?: boolean;
}

/** A seat's turn in `game`. It keeps the offers that it had, where they still stand. */
export function turnFor(rules: Rules, game: GameCore, seat: number, before: Turn): Turn {
  const { movesMade, withdrawals, offeredAt } = before;
  const fresh = rules
    .offers(game, seat)
    .map((offer) =>
      offer.phrases
        ? Object.assign({}, offer, worded(rules.phrasebook, offer.phrases, game.players))
        : offer,
    );
  const offers = areSameOffers(before.offers, fresh)
    ? before.offers
    : stampOffers(fresh, at(game.players, seat).userId, movesMade + (withdrawals ?? 0));
  return { ...before, offers, offeredAt: offers.length > 0 ? offeredAt : 0 };
}

export function matchOf<S extends GameCore>(rules: Rules<S>, game: S, now = 0): Match<S> {
  return {
    game,
    moves: 0,
    turns: game.players.map((_player, seat) =>
      turnFor(rules, game, seat, { movesMade: 0, offers: [], offeredAt: now }),
    ),
  };
}

export function startMatch<S extends GameCore>(
  rules: Rules<S>,
  players: PlayerIdentity[],
  seed: string,
  { now = 0, options }: { now?: number; options?: TableOptions } = {},
): Match<S> {
  const identities = players.map(({ userId, username }) => ({ userId, username }));
  return matchOf(rules, rules.setUp(identities, createRandom(seed), options), now);
}

/** The match with another state of its game, and the offers that go with that state. */
export function withGame(rules: Rules, match: Match, game: GameCore): Match {
  const turns = match.turns.map((before, seat) => {
    const turn = turnFor(rules, game, seat, before);
    return { ...turn, offers: withFormerIds(before.offers, turn.offers) };
  });
  return { ...match, game, turns };
}

export function awaitedSeats(match: Match): number[] {
  return match.turns.flatMap((turn, seat) => (turn.offers.some(isAllowed) ? [seat] : []));
}

/** All that a match holds beside its turns and its count of moves. */
type Course<S extends GameCore> = Omit<Match<S>, 'moves' | 'turns'>;

/** Leaves out what is empty, so that a match that has no use for it stores nothing. */
export function nextMatch<S extends GameCore>(
  { moves }: Match<S>,
  turns: Turn[],
  { game, points, trail, orders }: Course<S>,
): Match<S> {
  const match: Match<S> = { game, moves: moves + 1, turns };
  if (points) match.points = points;
  if (trail) match.trail = trail;
  if (orders?.length) match.orders = orders;
  return match;
}

function pointsAfter(rules: Rules, before: Course<GameCore>, game: GameCore): Match['points'] {
  const { points } = rules;
  if (!points || rules.round(game) <= rules.round(before.game)) return before.points;
  return [...(before.points ?? []), game.players.map((_player, seat) => points(game, seat))];
}

/** Judges what a seat sent. The standing orders that it sets off are part of the same move. */
export function playMove<S extends GameCore>(
  rules: Rules<S>,
  match: Match<S>,
  seat: number,
  message: unknown,
  now = 0,
  by: Mover = 'person',
): Move<S> | Refusal {
  const action = resolveOffer(at(match.turns, seat).offers, message, rules.inputs);
  if (isRefusal(action)) return action;
  const game = rules.play(match.game, seat, action);
  if (isObjection(game))
    return { ...game, message: rules.phrasebook.text(game.phrase, match.game.players) };
  const steps = [{ seat, action, before: match.game, after: game }];
  if (match.orders) steps.push(...firings(rules, game, match.orders));
  const course = steps.reduce<Course<S>>(
    (before, step, index) => ({
      game: step.after,
      points: pointsAfter(rules, before, step.after),
      trail: trailAfter(rules, before.trail, {
        by: index === 0 ? by : 'proxy',
        from: match.moves,
        ...step,
      }),
      orders: before.orders && standingIn(rules, step.after, before.orders),
    }),
    match,
  );
  const turns = match.turns.map((turn, index) =>
    turnFor(
      rules,
      course.game,
      index,
      steps.some((step) => step.seat === index)
        ? { ...turn, movesMade: turn.movesMade + 1, offers: [], offeredAt: now }
        : { ...turn, offeredAt: turn.offeredAt || now },
    ),
  );
  return { seat, action, match: nextMatch(match, turns, course) };
}

/** Undefined until the game is over. */
export function resultsOf(rules: Rules, game: GameCore): Result[] | undefined {
  return rules.results(game)?.map(({ breakdown, ...placing }) => ({
    ...placing,
    breakdown: breakdown?.map((line) => ({
      label: rules.phrasebook.text(line.phrase, game.players),
      ...line,
    })),
  }));
}

/** The results, with how the match came to them. */
export function matchResults(rules: Rules, { game, points }: Match): Result[] | undefined {
  return resultsOf(rules, game)?.map((result) => {
    const seat = game.players.findIndex(({ userId }) => userId === result.userId);
    return {
      ...result,
      rounds: rules.round(game),
      ...(points && { points: [...points.map((round) => at(round, seat)), result.score] }),
    };
  });
}

/** What a seat, or with null the public, is told of a match, scored by today's rules. */
export function viewMatch(rules: Rules, match: Match, viewer: number | null): GameState {
  return viewWithResults(rules, match, viewer, matchResults(rules, match));
}

/** The same for a stored game, whose `results` are those that were written at its end. */
export function viewWithResults(
  rules: Rules,
  match: Match,
  viewer: number | null,
  results: Result[] | undefined,
  share?: Share,
): GameState {
  const { game, turns } = match;
  const userIdOf = (seat: number): string => at(game.players, seat).userId;
  return {
    ...rules.view(game, viewer, share),
    actions: byUser(game.players, (_player, seat) =>
      seat === viewer ? at(turns, seat).offers : [],
    ),
    awaited: awaitedSeats(match).map(userIdOf),
    log: journalFor(rules.phrasebook, game, viewer === null ? undefined : userIdOf(viewer)),
    ...(results && { state: GAME_OVER, results }),
  };
}

/** A bot's chance for one decision. The same seed and match give the same move. */
export function randomFor(match: Match, seed: string): Random {
  return createRandom(`${seed}:${match.moves}`);
}

/** What a bot sends, from its seat's view. */
export function botChoice(
  rules: Rules,
  match: Match,
  seat: number,
  seed: string,
  bot: Bot = rules.bot,
): Action {
  const { userId } = at(match.game.players, seat);
  return bot(viewMatch(rules, match, seat), userId, randomFor(match, seed));
}

/**
 * Lets a bot play the seat.
 * One that `isOverdue` is made for a person whose time ran out, and counts as theirs.
 */
export function playBotMove<S extends GameCore>(
  rules: Rules<S>,
  match: Match<S>,
  seat: number,
  seed: string,
  { bot, now = 0, isOverdue }: { bot?: Bot; now?: number; isOverdue?: boolean } = {},
): Move<S> {
  const action = botChoice(rules, match, seat, seed, bot);
  const move = playMove(rules, match, seat, action, now, isOverdue ? 'proxy' : 'bot');
  if (isRefusal(move))
    throw new Error(`a bot's ${JSON.stringify(action)} was refused: ${move.message}`);
  return move;
}

/** The moves of a match played by bots to its end. `bots` replaces the game's own, seat by seat. */
export function* botMoves<S extends GameCore>(
  rules: Rules<S>,
  start: Match<S>,
  seed: string,
  bots: (Bot | undefined)[] = [],
): Generator<Move<S>> {
  for (let match = start; ;) {
    const [seat] = awaitedSeats(match);
    if (seat === undefined) return;
    const move = playBotMove(rules, match, seat, seed, { bot: bots[seat] });
    yield move;
    match = move.match;
  }
}
