import { range } from '../../../../src/catalogue/lists';
import { only } from '../../../../src/catalogue/moves';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { findCell, metalOf } from '../../../../src/catalogue/terraforming/maps';
import { EXCHANGE_FIELDS } from '../../../../src/catalogue/terraforming/moves';
import { prod } from '../../../../src/catalogue/terraforming/notation';
import { say } from '../../../../src/catalogue/terraforming/phrases';
import { productionBox } from '../../../../src/catalogue/terraforming/traits';
import { type EffectOf, entriesOf } from '../../../../src/catalogue/terraforming/vocabulary';
import { note } from '../../../engine/journal';
import { onlyOne } from '../../../engine/tasks';
import { amountOf, cellOfCard, countOf } from '../counts';
import { cardsThatAccept, changeProduction, heldBy, store } from '../holdings';
import { copiableCards } from '../obstacles';
import { carryOut } from '../orders';
import { mixesFor, priceOf, spend } from '../payment';
import { doNext, playerAt, sourceOf, type Task, type Terraforming } from '../state';
import { type Handlers, offer } from './handler';

/** An exchange of a card's own resources is told apart by what it yields. */
function phaseOfExchange({ from, to }: EffectOf<'exchange'>): keyof typeof EXCHANGE_FIELDS {
  if (from === 'energy') return 'INFRASTRUCTURE_ELECTRIQUE';
  if (from === 'heatProduction') return 'ISOLATION';
  return to === 'money' ? 'BACTERIES_SULFO_OXYDANTES' : 'NAVETTE_TITAN';
}

function exchange(draft: Terraforming, task: Task<'exchange'>, count: number): void {
  const {
    seat,
    step: { from, to, rate },
  } = task;
  if (from === 'heatProduction') {
    const effect = prod({ heat: -count, money: count });
    note(draft, seat, say('chooses', { effect }));
    doNext(draft, { seat }, [effect]);
    return;
  }
  const { stock } = playerAt(draft, seat);
  if (from === 'here') store(draft, seat, task.source, -count);
  else stock.energy -= count;
  stock[to] += count * rate;
  const given = from === 'here' ? heldBy(sourceOf(task)) : from;
  note(draft, seat, say('exchanges', { amount: [count, given], proceeds: [count * rate, to] }));
}

export const ECONOMY = {
  production(draft, task) {
    for (const [resource, amount] of entriesOf(task.step.change)) {
      changeProduction(playerAt(draft, task.seat), resource, amountOf(draft, task, amount));
    }
  },

  mineProduction(draft, { seat, source }) {
    const metal = metalOf(findCell(draft.options.map, cellOfCard(draft, source)));
    if (metal) changeProduction(playerAt(draft, seat), metal, 1);
  },

  gain(draft, task) {
    for (const [resource, amount] of entriesOf(task.step.goods)) {
      playerAt(draft, task.seat).stock[resource] += amountOf(draft, task, amount);
    }
  },

  pay(draft, task) {
    const price = priceOf(task.step);
    if (price) doNext(draft, task, [{ kind: 'bill', price }]);
    else playerAt(draft, task.seat).stock[task.step.resource] -= task.step.count;
  },

  bill: {
    phase: 'COST_REDUCTION',
    offers: (state, { seat, step }) =>
      [
        ...mixesFor(playerAt(state, seat), step.price),
        ...(step.order ? [{ cancel: true }] : []),
      ].map((fields) => offer('ActionCostReduction', fields)),
    // Anything but the price's own currency is only ever spent on purpose.
    obvious(offers, { step }) {
      const mix = onlyOne(only(offers, 'pay'));
      return mix?.payment[step.price.inHeat ? 'heat' : 'megaCredit'] === step.price.cost
        ? mix
        : undefined;
    },
    answer(draft, { seat, step }, move) {
      if (move.kind === 'cancelPayment') return;
      spend(playerAt(draft, seat), step.price, move.payment);
      if (step.order) carryOut(draft, seat, step.order, move.payment);
    },
  },

  exchange: {
    phase: phaseOfExchange,
    offers(state, task) {
      const { from, orAdd } = task.step;
      const player = playerAt(state, task.seat);
      const most = {
        energy: player.stock.energy,
        heatProduction: player.production.heat,
        here: countOf(state, task, 'here'),
      }[from];
      const resource = task.source === undefined ? undefined : cardOf(task.source).holds;
      const targets = orAdd
        ? cardsThatAccept(player, { resource, tag: orAdd.tag }).filter(
            ({ id }) => orAdd.tag ?? id === task.source,
          )
        : [];
      return [
        ...targets.map(({ id }) =>
          offer('ActionAddResource', {
            cardId: id,
            nbResources: orAdd?.count,
            cardResources: resource,
          }),
        ),
        ...range(most).map((index) =>
          offer('ActionExchange', { [EXCHANGE_FIELDS[phaseOfExchange(task.step)]]: index + 1 }),
        ),
      ];
    },
    answer(draft, task, move) {
      if (move.kind === 'add') store(draft, task.seat, move.card, move.count);
      else exchange(draft, task, move.count);
    },
  },

  copyProduction: {
    phase: 'MAIN_DOEUVRE_ROBOTIQUE',
    offers: (state, { seat }) =>
      copiableCards(state, seat).map((cardId) => offer('ActionCopyProduction', { cardId })),
    answer(draft, { seat }, { card }) {
      note(draft, seat, say('copiesProduction', { card }));
      doNext(draft, { seat, source: card }, productionBox(cardOf(card)));
    },
  },

  nextCard(draft, { seat, step: { kind, ...favour } }) {
    playerAt(draft, seat).nextCard = favour;
  },
} satisfies Partial<Handlers>;
