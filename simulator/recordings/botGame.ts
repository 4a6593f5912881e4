import { GAMES } from '../../src/catalogue/games';
import { at, range } from '../../src/catalogue/lists';
import { withDefaults } from '../../src/catalogue/options';
import type { TableOptions } from '../../src/protocol/options';
import { createRecorder, type Recording } from '../../src/protocol/recording';
import { type GameState, INTRO } from '../../src/protocol/state';
import { botMoves, type Match, startMatch, viewMatch } from '../engine/match';
import { type Member, seatingView } from '../engine/members';
import type { Bot, Rules } from '../engine/rules';

export interface BotGame {
  seats: number;
  seed: string;
  /** How many seats to record, from the first. All by default. */
  viewers?: number;
  options?: TableOptions;
  /** Who sits at the table; `recordedPlayers` by default. */
  members?: Member[];
  /** Replaces the game's own bot, seat by seat. */
  bots?: (Bot | undefined)[];
}

/** `joueur1`, `joueur2`… seated in order. */
export function recordedPlayers(rules: Rules, seats: number): Member[] {
  return range(seats).map((position) => ({
    userId: `seat-${position + 1}`,
    username: `joueur${position + 1}`,
    color: at(GAMES[rules.key].colors, position),
    position,
    control: 'person',
  }));
}

/** Plays a seeded game between bots, and records what a live table would have sent each seat. */
export function recordBotGame(
  rules: Rules,
  { seats, seed, viewers = seats, options, bots, members = recordedPlayers(rules, seats) }: BotGame,
): Recording {
  const recorded = members.slice(0, viewers);
  const table = {
    gameId: 'RECORDED',
    seats,
    ...(options && { options: withDefaults(GAMES[rules.key].options ?? {}, options) }),
  };
  const { recording, add } = createRecorder({
    gamekey: rules.key,
    source: { kind: 'bots', seed, seats },
    viewers: recorded.map(({ userId, username }) => ({ userId, username })),
  });
  const intro = (present: Member[]): GameState[] =>
    recorded.map((_member, seat) => ({
      state: INTRO,
      actions: {},
      ...seatingView(present),
      table: seat === 0 ? { ...table, canStart: true } : table,
    }));
  const views = (match: Match): GameState[] =>
    recorded.map((_member, seat) => ({
      ...viewMatch(rules, match, seat),
      ...seatingView(members),
      table,
    }));

  // The first player is still choosing a seat when all but the last of the others have theirs.
  add(intro([{ ...at(members, 0), position: null }, ...members.slice(1, -1)]));
  add(intro(members));
  const start = startMatch(rules, members, seed, { options });
  add(views(start));
  for (const { seat, action, match } of botMoves(rules, start, seed, bots)) {
    add(views(match), seat < viewers ? { viewer: seat, action } : undefined);
  }
  return recording;
}
