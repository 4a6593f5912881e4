import { defineRules } from '../../simulator/engine/custom/defineRules';
import { mixPiles } from '../../simulator/engine/deck';
import { note } from '../../simulator/engine/journal';
import { shuffled } from '../../simulator/engine/random';
import { rankBy } from '../../simulator/engine/ranking';
import { defineGame } from '../../src/catalogue/custom/defineGame';

export const DESCRIPTION = {
  key: 'draw',
  title: 'Draw',
  minSeats: 2,
  maxSeats: 3,
  words: { en: { draws: 'draws', drawsCard: 'draws the <b>{card}</b>', tooLow: 'Too low' } },
};

export const game = defineGame(DESCRIPTION);

/** In turn, each draws a card face down. After two each, the highest sum wins. */
export const RULES = {
  setUp: (players, random) => ({
    deck: shuffled(random, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
    hands: players.map(() => []),
    drawn: 0,
  }),
  offers: ({ drawn, players }, seat) =>
    drawn < 2 * players.length && drawn % players.length === seat ? [{ class: 'Draw' }] : [],
  play(draft, seat) {
    const card = draft.deck.pop();
    draft.hands[seat].push(card);
    draft.drawn += 1;
    note(draft, seat, game.say('draws'), { secret: { phrase: game.say('drawsCard', { card }) } });
  },
  view: ({ hands, drawn }, viewer) => ({ state: 'DRAW', hand: hands[viewer] ?? [], drawn }),
  round: ({ drawn, players }) => 1 + Math.floor(drawn / players.length),
  results: (state) =>
    state.drawn === 2 * state.players.length
      ? rankBy(state, (seat) => state.hands[seat][0] + state.hands[seat][1])
      : undefined,
  redeal: ({ deck, hands }, seat, random) => mixPiles([deck, ...hands.toSpliced(seat, 1)], random),
};

export const rulesWith = (changes = {}) => defineRules(game, { ...RULES, ...changes });
