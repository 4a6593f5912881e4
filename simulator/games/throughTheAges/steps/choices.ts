/** What a card asks a player about their own civilisation. */
import { at, range } from '../../../../src/catalogue/lists';
import { cardOf, cardsAmong } from '../../../../src/catalogue/throughTheAges/cards';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { Technology } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Phrase } from '../../../../src/protocol/phrase';
import type { Goods } from '../../../../src/protocol/throughTheAges';
import { note } from '../../../engine/journal';
import { onlyOne } from '../../../engine/tasks';
import { addWorkers, estateOf, workersOn } from '../civilisation/estate';
import { held } from '../civilisation/goods';
import { recount } from '../civilisation/powers';
import { discardMilitary, pull } from '../decks';
import { deedOptions } from '../moves/deeds';
import { type ActionMove, choosing, isOpen, type Option, passing } from '../moves/option';
import { destroy, perform } from '../moves/perform';
import { rowFor, takeCard } from '../moves/taking';
import { type Ages, doNext, playerAt, sourceOf, type Step, targetOf, type Task } from '../state';
import { gain, lose, take } from '../transfers';
import { foundColony } from './colonies';
import { type Handlers, type Question, question } from './handler';

interface CardChoice<K extends Step['kind']> {
  label: Phrase;
  among(state: Ages, task: Task<K>): string[];
  name(card: string): Phrase;
  resolve(draft: Ages, task: Task<K>, card: string): void;
}

/** The choice of one card, which is not asked if there is only one. */
export function oneCard<K extends Step['kind']>(choice: CardChoice<K>): Question<K> {
  return question<K, 'choose'>({
    phase: 'CHOICE',
    label: () => choice.label,
    offers: (state, task) =>
      [...new Set(choice.among(state, task))].map((card) =>
        choosing(choice.name(card), { cards: [card] }),
      ),
    obvious: onlyOne,
    answer: (draft, task, { move }) => choice.resolve(draft, task, at(move.cards, 0)),
  });
}

function staffedAt(state: Ages, seat: number, test: (technology: Technology) => boolean): string[] {
  return workersOn(playerAt(state, seat), test).map(({ id }) => id);
}

function noteLoss(draft: Ages, seat: number, card: string): void {
  note(draft, seat, say('losesCards', { cards: [card] }), { targets: [seat] });
}

function mixes(state: Ages, task: Task<'mix'>): Goods[] {
  const { way, count } = task.step;
  const giver = playerAt(state, way === 'take' ? targetOf(task) : task.seat);
  const [food, resources] =
    way === 'gain' ? [count, count] : [held(giver, 'food'), held(giver, 'resources')];
  const total = Math.min(count, food + resources);
  return range(total + 1)
    .filter((part) => part <= food && total - part <= resources)
    .map((part) => ({ food: part, resources: total - part }));
}

const TRANSFERS = { gain, lose, take };
/** Ravages spare the wonders of later ages. */
const LAST_RUINED_LEVEL = 1;

export const CHOICES = {
  mix: question<'mix', 'choose'>({
    phase: 'CHOICE',
    label: ({ step }) => say(`ask.${step.way}`),
    offers: (state, task) =>
      mixes(state, task).map((goods) =>
        choosing(say(`choice.${task.step.way}`, { goods }), { goods }),
      ),
    obvious: onlyOne,
    answer: (draft, task, { move }) => TRANSFERS[task.step.way](draft, task, move.goods ?? {}),
  }),

  either: question<'either', 'choose'>({
    phase: 'CHOICE',
    label: () => say('ask.gain'),
    offers: (_state, { step }) =>
      step.gains.map((goods) => choosing(say('choice.gain', { goods }), { goods })),
    answer: (draft, task, { move }) => gain(draft, task, move.goods ?? {}),
  }),

  may: question<'may', ActionMove | 'pass'>({
    phase: 'CHOICE',
    label: () => say('ask.may'),
    offers(state, task) {
      const through = { card: sourceOf(task), fare: {} };
      const deeds = deedOptions({
        estate: estateOf(state, task.seat),
        grant: task.step.grant,
        through,
      });
      return [...deeds.filter(isOpen), passing(say('choice.nothing'))];
    },
    obvious: onlyOne,
    answer(draft, { seat }, { move, price }) {
      if (move.kind !== 'pass') perform(draft, seat, { move, price });
    },
  }),

  losePopulation: question<'losePopulation', 'choose'>({
    phase: 'CHOICE',
    label: () => say('ask.loseWorker'),
    offers: (state, { seat }) =>
      playerAt(state, seat).idleWorkers > 0
        ? [{ move: { kind: 'choose', cards: [] } }]
        : [...new Set(staffedAt(state, seat, () => true))].map((card) =>
            choosing(say('choice.loseWorker', { card }), { cards: [card] }),
          ),
    obvious: onlyOne,
    answer(draft, task, { move }) {
      const player = playerAt(draft, task.seat);
      const [from] = move.cards;
      if (from === undefined) player.idleWorkers -= 1;
      else addWorkers(player, from, -1);
      player.yellowBank += 1;
      const card = sourceOf(task);
      const phrase =
        from === undefined
          ? say('loses', { goods: { population: 1 }, card })
          : say('losesWorker', { from, card });
      note(draft, task.seat, phrase, { targets: [task.seat] });
    },
  }),

  destroyBuilding: oneCard<'destroyBuilding'>({
    label: say('ask.destroy'),
    among: (state, { seat }) => staffedAt(state, seat, ({ group }) => group !== 'unit'),
    name: (card) => say('offer.destroy', { card, branch: cardOf(card, 'technology').branch }),
    resolve(draft, { seat }, card) {
      destroy(draft, seat, card);
      note(draft, seat, say('destroys', { card }), { targets: [seat] });
    },
  }),

  loseColony: oneCard<'loseColony'>({
    label: say('ask.loseColony'),
    among: (state, { seat }) => playerAt(state, seat).colonies,
    name: (card) => say('choice.giveUp', { card }),
    resolve(draft, { seat }, card) {
      draft.gone.push(pull(playerAt(draft, seat).colonies, card));
      recount(draft, seat);
      noteLoss(draft, seat, card);
    },
  }),

  ruinWonder: oneCard<'ruinWonder'>({
    label: say('ask.ruin'),
    among: (state, { seat }) =>
      playerAt(state, seat)
        .wonders.map(({ card }) => card)
        .filter((card) => cardOf(card).level <= LAST_RUINED_LEVEL),
    name: (card) => say('choice.ruin', { card }),
    resolve(draft, { seat }, card) {
      for (const wonder of playerAt(draft, seat).wonders)
        if (wonder.card === card) wonder.isRuin = true;
      recount(draft, seat);
      note(draft, seat, say('ruins', { card }), { targets: [seat] });
    },
  }),

  settle: oneCard<'settle'>({
    label: say('ask.settle'),
    among: (state, { seat }) =>
      cardsAmong(playerAt(state, seat).militaryHand, 'territory').map(({ id }) => id),
    name: (card) => say('choice.settle', { card }),
    resolve: (draft, { seat }, card) =>
      foundColony(draft, seat, pull(playerAt(draft, seat).militaryHand, card)),
  }),

  shop: (draft, task) =>
    doNext(draft, task, [
      { kind: 'browse', budget: task.step.budget },
      { kind: 'refill', sweeps: false },
    ]),

  browse: question<'browse', 'take' | 'pass'>({
    phase: 'CHOICE',
    label: ({ step }) => say('ask.shop', { count: step.budget }),
    offers: (state, { seat, step }) => [
      ...rowFor(state, estateOf(state, seat))
        .filter(({ cost, obstacle }) => !obstacle && cost <= step.budget)
        .map(({ move, cost }): Option<'take'> => ({
          move,
          name: say('choice.shop', { card: move.card, count: cost }),
        })),
      passing(say('choice.stop')),
    ],
    obvious: onlyOne,
    answer(draft, task, { move }) {
      if (move.kind === 'pass') return;
      const { cost = 0 } =
        rowFor(draft, estateOf(draft, task.seat)).find((card) => card.move.slot === move.slot) ??
        {};
      playerAt(draft, task.seat).skipsPolitics = true;
      doNext(draft, task, [{ kind: 'browse', budget: task.step.budget - cost }]);
      takeCard(draft, task.seat, move);
    },
  }),

  discard: question<'discard', 'discard'>({
    phase: 'DISCARD',
    label: ({ step }) => say('ask.discard', { count: step.count }),
    offers(state, { seat, step }) {
      const count = Math.min(step.count, playerAt(state, seat).militaryHand.length);
      return count > 0 ? [{ move: { kind: 'discard', count }, cardIds: [] }] : [];
    },
    obvious([offer], { seat, step }, state) {
      const { militaryHand } = playerAt(state, seat);
      return offer && step.count >= militaryHand.length
        ? { ...offer, cardIds: [...militaryHand] }
        : undefined;
    },
    answer(draft, { seat }, { cardIds: cards = [] }) {
      discardMilitary(draft, playerAt(draft, seat), cards);
      note(draft, seat, say('discards', { count: cards.length }), {
        secret: { phrase: say('discardsCards', { cards }) },
      });
    },
  }),
} satisfies Partial<Handlers>;
