import { deepStrictEqual, ok } from 'node:assert';
import { expect, test } from 'vitest';
import { pick } from '../../../simulator/engine/random';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { taskOf } from '../../../simulator/games/sevenWonders/state';
import { NO_PAYMENT } from '../../../simulator/games/sevenWonders/trade';
import { scenesOf } from '../../../simulator/recordings/cut';
import { readRecording } from '../../../simulator/recordings/files';
import { sum } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import { faceOf } from '../../../src/catalogue/sevenWonders/city';
import { LEADERS } from '../../../src/catalogue/sevenWonders/leaders';
import { isEqual } from '../../../src/protocol/patch';
import { FACES, FREE_REASONS, SEVEN_WONDERS_PHASES } from '../../../src/protocol/sevenWonders';
import { describeWholeGames } from '../../support/botGames';
import { checkOwnOffersOnly, checkSameView, withPilesMixed } from '../../support/secrets';

const LEADER_IDS = LEADERS.map((leader) => leader.id).sort();
const isLeader = (id: string) => cardOf(id).color === 'leader';

/** The buildings that each game began with, by its generator, which rests after the set-up. */
const dealt = new Map<string, string[]>();

describeWholeGames(sevenWonders, {
  roundCap: 18,

  checkLaws({ players, decks, leaderDeck, discard, spent, random, age, step, options }) {
    const everything = [
      ...decks.flat(),
      ...leaderDeck,
      ...discard,
      ...spent,
      ...players.flatMap((p) => [
        ...p.hand,
        ...p.leaderHand,
        ...p.cards,
        ...p.leaders,
        ...p.buried,
      ]),
    ].sort();
    const buildings = everything.filter((id) => !isLeader(id));
    if (!dealt.has(`${random}`)) dealt.set(`${random}`, buildings);
    ok(buildings.length === 21 * players.length && isEqual(buildings, dealt.get(`${random}`)));
    ok(isEqual(everything.filter(isLeader), options.leaders ? LEADER_IDS : []));
    ok(!discard.some(isLeader));
    for (const player of players) {
      ok(Number.isInteger(player.coins) && player.coins >= 0 && player.debt >= 0);
      ok(options.sides === 'chosen' || player.face === options.sides);
      ok(new Set(player.cards).size === player.cards.length);
      ok(player.stages <= faceOf(player).stages.length);
    }
    const tokens = players.flatMap((player) => player.tokens);
    deepStrictEqual(sum(tokens.map(Math.sign)), 0, 'each victory has its defeat');
    ok(tokens.length <= 2 * players.length * (step === 'over' ? age : Math.max(0, age - 1)));
  },

  redeal(state, seat, random) {
    const redealt = withPilesMixed(
      state,
      random,
      ({ decks, leaderDeck, discard, players, step }) => {
        const others = players.toSpliced(seat, 1);
        const hands = others.map(({ hand }) => hand);
        const leaders = [leaderDeck, ...others.map(({ leaderHand }) => leaderHand)];
        // A seat that builds from the discard pile sees what is in it, but not in what order.
        const isLooking = taskOf(state, seat)?.kind === 'discardBuild';
        const buildings = isLooking ? [[discard], hands] : [[discard, ...hands]];
        const cards = step === 'draft' ? [[...leaders, ...hands]] : [leaders, ...buildings];
        return [...cards, ...decks.map((deck) => [deck])];
      },
    );
    for (const player of redealt.players.toSpliced(seat, 1)) {
      const [id] = state.step === 'recruitment' ? player.leaderHand : player.hand;
      if (player.pick) player.pick = { id, use: 'discard', payment: NO_PAYMENT };
      if (player.chosenFace) player.chosenFace = pick(random, FACES);
    }
    return redealt;
  },

  checkSecrets(state, viewer, sent) {
    // Other hands, picks and piles must look exactly the same.
    const hide = (ids: string[]) => ids.map(() => 'autel');
    const disguised = {
      ...state,
      decks: [],
      leaderDeck: [],
      spent: [],
      random: [],
      discard: hide(state.discard),
      players: state.players.map((player, seat) =>
        seat === viewer
          ? player
          : { ...player, hand: [], leaderHand: [], pick: undefined, chosenFace: undefined },
      ),
    };
    checkSameView(sevenWonders, state, disguised, viewer);
    checkOwnOffersOnly(state, viewer, sent);
    const isOwn = (entry) => viewer !== null && entry.userId === state.players[viewer].userId;
    for (const entry of sent.log!.filter((other) => !isOwn(other))) {
      if (entry.parts[0].startsWith('défausse')) ok(!entry.card && entry.parts.length === 2);
    }
  },
});

test('the seven-seat recording plays every phase and every reason for a free build', () => {
  const recording = readRecording('fixtures/recordings/sevenWonders-7p-22.json.gz');
  const phases = scenesOf(recording).map(({ state }) => state.state);
  const reasons = recording.steps.map((step) => step.sent?.action.reasonForFree);
  expect(phases).toEqual(expect.arrayContaining([...SEVEN_WONDERS_PHASES]));
  expect(reasons).toEqual(expect.arrayContaining([...FREE_REASONS]));
});
