import * as v from 'valibot';
import { expect, test } from 'vitest';
import { runArena } from '../../simulator/bots/arena';
import { note } from '../../simulator/engine/journal';
import { objection } from '../../simulator/engine/objection';
import { megawatt } from '../../simulator/games/megawatt/rules';
import {
  checkGame,
  checkItEnds,
  checkNothingLeaks,
  checkSaveAndLoad,
} from '../../simulator/testing/checks';
import { rules as tricks } from '../../template/src/rules';
import { game, RULES, rulesWith } from './support';

const afterPlay = (change) => ({
  play(draft, seat) {
    RULES.play(draft, seat);
    change(draft, seat);
  },
});
const showing = (extra) => ({
  view: (state, viewer) => ({ ...RULES.view(state, viewer), ...extra(state, viewer) }),
});

test('a sound game passes, and its laws are asked after every move', () => {
  let asked = 0;
  checkGame(rulesWith(), { games: 2, laws: () => void (asked += 1) });
  expect(asked).toBe(4 + 6);
});

test('a broken law is reported with the way to play that game again', () => {
  const laws = ({ deck }) => expect(deck.length, 'the deck').toBeGreaterThan(3);
  expect(() => checkGame(rulesWith(), { laws })).toThrow(
    /the deck.*\(seed "check 1", 3 seats, at move 6\)/,
  );
});

test('a game that goes round in circles is stopped', () => {
  expect(() => checkItEnds(rulesWith({ play: () => undefined }), { mostMoves: 50 })).toThrow(
    'the game does not end',
  );
});

test('the bot that is given sends an offer’s inputs as they are offered', () => {
  const bidding = (amount) =>
    rulesWith({
      offers: (state, seat) => RULES.offers(state, seat).map((offer) => ({ ...offer, amount })),
      inputs: () => ({ amount: v.number() }),
      play: (draft, seat, action) =>
        action.amount < 1 ? objection('TooLow', game.say('tooLow')) : RULES.play(draft, seat),
    });
  checkItEnds(bidding(1));
  expect(() => checkItEnds(bidding(0))).toThrow(/a bot's .* was refused: Too low/);
});

test.each([
  ['seat 1 is sent a secret at hands.0.0', showing(({ hands }) => ({ hands }))],
  ['seat 0 is sent a secret at next', showing(({ deck }) => ({ next: deck.at(-1) }))],
  [
    'the public is sent a secret at top',
    showing(({ deck }, viewer) => (viewer === null ? { top: deck.at(-1) } : {})),
  ],
  ['is sent a secret at random', showing(({ random }) => ({ random }))],
  [
    'is sent a secret at actions',
    {
      offers: (state, seat) =>
        RULES.offers(state, seat).map((offer) => ({ ...offer, card: state.deck.at(-1) })),
    },
  ],
  [
    'the journal\'s "drawsCard" tells seat 1 a secret',
    afterPlay((draft, seat) =>
      note(draft, seat, game.say('drawsCard', { card: draft.hands[seat].at(-1) })),
    ),
  ],
  ['redeal never changes anything', { redeal: () => undefined }],
  ['give its rules a redeal', { redeal: undefined }],
])('a leak is named: %s', (cause, change) => {
  expect(() => checkNothingLeaks(rulesWith(change))).toThrow(cause);
});

test('a message that turns a card face up can be listed', () => {
  const rules = rulesWith(
    afterPlay((draft, seat) =>
      note(draft, seat, game.say('drawsCard', { card: draft.hands[seat].at(-1) })),
    ),
  );
  expect(() => checkNothingLeaks(rules, { reveals: ['drawsCard'] })).not.toThrow();
});

test('whatever a stored game would not remember is named', () => {
  let count = 0;
  const counted = () => (count += 1);
  expect(() => checkSaveAndLoad(rulesWith(afterPlay((draft) => (draft.die = counted()))))).toThrow(
    'another outcome when played again from a stored game, at match.game.die',
  );
  const setUp = (...given) => ({ ...RULES.setUp(...given), die: counted() });
  expect(() => checkSaveAndLoad(rulesWith({ setUp }))).toThrow(
    'one seed gave two set-ups, at game.die',
  );
  const sound = rulesWith();
  const play = (state, ...move) => sound.play(Object.assign(state, { touched: true }), ...move);
  expect(() => checkSaveAndLoad({ ...sound, play })).toThrow(
    'a move changed the state before it, at game.touched',
  );
});

test('Tablée’s own rules can be checked too', () => {
  expect(() => checkGame(megawatt, { games: 1, redeal: false })).not.toThrow();
});

test(
  'a game that can deal its secrets again gets a search that beats random play',
  { tags: 'full' },
  () => {
    const { bots } = runArena(tricks, {
      bots: ['normal', 'easy', 'easy'],
      games: 450,
      seed: 'test',
    });
    // Chance alone gives 150, give or take 10.
    expect(bots[0].wins).toBeGreaterThan(190);
  },
);
