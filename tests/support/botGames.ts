import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { randomBot } from '../../simulator/engine/custom/randomBot';
import {
  botMoves,
  type Match,
  playMove,
  startMatch,
  viewMatch,
} from '../../simulator/engine/match';
import type { Random } from '../../simulator/engine/random';
import type { Bot, Rules } from '../../simulator/engine/rules';
import type { GameCore } from '../../simulator/engine/state';
import { recordedPlayers } from '../../simulator/recordings/botGame';
import { throughJson } from '../../simulator/testing/checks';
import { optionsOfGame } from '../../simulator/testing/options';
import { GAMES } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import type { Action } from '../../src/protocol/action';
import { PROTOCOLS } from '../../src/protocol/games';
import type { TableOptions } from '../../src/protocol/options';
import { applyPatch, diff, isEqual } from '../../src/protocol/patch';
import type { GameState } from '../../src/protocol/state';
import { describeSearch } from './search';
import { describeUndo, type Redeal } from './undo';

/** `BOT_GAMES=1000` plays the long run. */
const GAME_COUNT = Number(process.env.BOT_GAMES ?? 20);

export interface GameChecks<S extends GameCore, W extends GameState, A extends Action> {
  /** A game that goes past this round has failed to end. */
  roundCap: number;
  /** Asserts the conservation laws. Called after each move. */
  checkLaws: (state: S) => void;
  /** Asserts that what a viewer, or with null the public, is sent holds nobody else's secret. */
  checkSecrets: (state: S, viewer: number | null, sent: W) => void;
  /** Deals again all that a seat cannot see, for the tests of undo and of the search. */
  redeal?: Redeal<S>;
  /** Fills in an offer's inputs at random. Needed when some offers take inputs. */
  fillAtRandom?: (offer: A, sent: W, userId: string, random: Random) => A;
}

/** What every game with rules must pass. */
export function describeWholeGames<S extends GameCore, A extends Action, W extends GameState>(
  rules: Rules<S, A, W>,
  { roundCap, checkLaws, checkSecrets, redeal, fillAtRandom }: GameChecks<S, W, A>,
) {
  const { minSeats, maxSeats, options: schema } = GAMES[rules.key];
  const random = randomBot(fillAtRandom as Parameters<typeof randomBot>[0]);
  const start = (seats: number, seed: string, options?: TableOptions) =>
    startMatch(rules, recordedPlayers(rules, seats), seed, { options });

  function play(
    seats: number,
    seed: string,
    bots: (Bot | undefined)[],
    check?: (match: Match<S>) => void,
    options?: TableOptions,
  ) {
    let match = start(seats, seed, options);
    for (const move of botMoves(rules, match, seed, bots)) {
      match = move.match;
      check?.(match);
      if (rules.round(match.game) > roundCap) break;
    }
    return match.game;
  }

  function checkMove(match: Match<S>) {
    checkLaws(match.game);
    for (const viewer of [null, ...range(match.turns.length)]) {
      checkSecrets(match.game, viewer, viewMatch(rules, match, viewer) as W);
    }
  }

  if (rules.undo) describeUndo(rules, { redeal: redeal!, erratic: random, checkLaws });
  if (rules.search)
    describeSearch(rules, {
      redeal: redeal!,
      optionsOf: (game) => (schema && game > 0 ? optionsOfGame(schema, game) : undefined),
    });

  describe(`whole games of ${rules.key}`, () => {
    const tableSizes = maxSeats - minSeats + 1;
    const games = range(GAME_COUNT).map((seed) => ({
      seed,
      seats: minSeats + (seed % tableSizes),
    }));

    for (const { seed, seats } of games) {
      const tags = seed < tableSizes ? [] : ['full'];
      test(
        `bots finish game ${seed} at ${seats} seats, keeping every law and secret`,
        { tags },
        () => {
          const results = rules.results(play(seats, `game ${seed}`, [], checkMove));
          expect(results).toHaveLength(seats);
          expect(results![0].position).toBe(1);
        },
      );
    }

    for (const { seed, seats } of games.slice(0, Math.ceil(GAME_COUNT / 4))) {
      const tags = seed === 0 ? [] : ['full'];
      test(`random play ${seed} at ${seats} seats never strands a seat`, { tags }, () => {
        const game = play(
          seats,
          `random ${seed}`,
          range(seats).map(() => random),
          checkMove,
        );
        expect(rules.results(game) !== undefined || rules.round(game) > roundCap).toBe(true);
      });
    }

    // Every fifth table is also played at random, which reaches what a bot avoids.
    for (const { seed, seats } of schema ? games : []) {
      const options = optionsOfGame(schema!, seed);
      const tags = seed < tableSizes ? [] : ['full'];
      const title = `game ${seed} at ${seats} seats with ${JSON.stringify(options)}`;
      test(`bots finish ${title}`, { tags }, () => {
        const game = play(seats, `options ${seed}`, [], checkMove, options);
        expect(rules.results(game)).toHaveLength(seats);
      });
      if (seed % 5 !== 0) continue;
      test(`random play of ${title} never strands a seat`, { tags }, () => {
        const bots = range(seats).map(() => random);
        const game = play(seats, `options ${seed}`, bots, checkMove, options);
        expect(rules.results(game) !== undefined || rules.round(game) > roundCap).toBe(true);
      });
    }

    test('saving and loading at any move changes nothing, and every state fits the protocol', () => {
      let before = start(maxSeats, 'saved');
      let loaded = throughJson(before);
      for (const { seat, action, match } of botMoves(rules, before, 'saved')) {
        expect(isEqual(before, loaded), 'a move changed the state before it').toBe(true);
        expect(
          isEqual(playMove(rules, throughJson(loaded), seat, throughJson(action), 0, 'bot'), {
            seat,
            action,
            match,
          }),
        ).toBe(true);
        v.assert(PROTOCOLS[rules.key].stateSchema, viewMatch(rules, match, seat));
        loaded = throughJson(applyPatch(loaded, throughJson(diff(before, match)!))) as Match<S>;
        before = match;
      }
      expect(rules.results(loaded.game)).toHaveLength(maxSeats);
    });

    test('the state holds ids and no words, and every text that is sent has its phrase', () => {
      const words = new Set<string>();
      const unphrased = new Set<string>();
      play(Math.max(2, minSeats), 'worded', [], (match) => {
        const names = match.game.players.map(({ username }) => username);
        const players = match.game.players.map((player) => ({ ...player, username: undefined }));
        JSON.stringify({ ...match.game, players }, (_key, value) => {
          if (typeof value === 'string' && (/[^\w.-]/.test(value) || names.includes(value)))
            words.add(value);
          return value;
        });
        const { log, results = [] } = viewMatch(rules, match, 0);
        for (const { parts, phrase } of log!) if (!phrase) unphrased.add(parts.join(''));
        for (const { label, phrase } of results.flatMap(({ breakdown }) => breakdown!))
          if (!phrase) unphrased.add(label);
        for (const offer of match.turns.flatMap(({ offers }) => offers))
          for (const field of ['reason', 'name', 'description'])
            if (offer[field] && !offer.phrases?.[field]) unphrased.add(offer[field]);
      });
      expect([...words]).toEqual([]);
      expect([...unphrased]).toEqual([]);
    });

    test(
      'the bot wins at least 70% of 200 three-player games against random players',
      { tags: 'full', timeout: 600_000 },
      ({ annotate }) => {
        const wins = range(200).filter((game) => {
          const botSeat = game % 3;
          const end = play(
            3,
            `duel ${game}`,
            range(3).map((seat) => (seat === botSeat ? undefined : random)),
          );
          const winners = rules.results(end)?.filter((result) => result.position === 1) ?? [];
          return winners.length === 1 && winners[0].userId === end.players[botSeat].userId;
        });
        void annotate(`${wins.length} wins in 200 games`);
        expect(wins.length).toBeGreaterThanOrEqual(140);
      },
    );
  });
}
