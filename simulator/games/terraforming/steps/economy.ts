import { range } from '../../../../src/catalogue/lists';
import { cardName, cardOf } from '../../../../src/catalogue/terraforming/cards';
import { describeEffect } from '../../../../src/catalogue/terraforming/describe';
import { findCell, metalOf } from '../../../../src/catalogue/terraforming/tharsis';
import { entriesOf } from '../../../../src/catalogue/terraforming/vocabulary';
import { quantity } from '../../../../src/catalogue/terraforming/words';
import { note, say } from '../../../engine/journal';
import { amountOf, cellOfCard, countOf } from '../counts';
import { cardsThatAccept, changeProduction, store } from '../holdings';
import { copiableCards, priceOf, productionBox } from '../obstacles';
import { carryOut } from '../orders';
import { mixesFor, spend } from '../payment';
import { doNext, playerAt } from '../state';
import { type Handlers, offer, onlyOne } from './handler';

const EXCHANGES = {
  energy: { phase: 'INFRASTRUCTURE_ELECTRIQUE', field: 'nbEnergy' },
  heatProduction: { phase: 'ISOLATION', field: 'nbHeatProduction' },
  money: { phase: 'BACTERIES_SULFO_OXYDANTES', field: 'microbes' },
  titanium: { phase: 'NAVETTE_TITAN', field: 'flotteur' },
} as const;

/** An exchange of a card's own resources is told apart by what it yields. */
function exchangeOf({
  from,
  to,
}: {
  from: 'energy' | 'heatProduction' | 'here';
  to: string;
}): (typeof EXCHANGES)[keyof typeof EXCHANGES] {
  if (from !== 'here') return EXCHANGES[from];
  return to === 'money' ? EXCHANGES.money : EXCHANGES.titanium;
}

export const ECONOMY = {
  production(draft, task) {
    for (const [resource, amount] of entriesOf(task.step.change)) {
      changeProduction(playerAt(draft, task.seat), resource, amountOf(draft, task, amount));
    }
  },

  mineProduction(draft, { seat, source }) {
    const metal = metalOf(findCell(cellOfCard(draft, source)));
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
      const mix = onlyOne(offers.filter(({ cancel }) => !cancel));
      return mix?.[step.price.inHeat ? 'heat' : 'megaCredit'] === step.price.cost ? mix : undefined;
    },
    answer(draft, { seat, step }, action) {
      if (action.cancel) return;
      spend(playerAt(draft, seat), step.price, action);
      if (step.order) carryOut(draft, seat, step.order, action);
    },
  },

  exchange: {
    phase: (step) => exchangeOf(step).phase,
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
          offer('ActionExchange', { [exchangeOf(task.step).field]: index + 1 }),
        ),
      ];
    },
    answer(draft, { seat, source = '', step }, action) {
      const player = playerAt(draft, seat);
      const count = action[exchangeOf(step).field];
      if (count === undefined) return store(draft, seat, action.cardId, action.nbResources ?? 0);
      if (step.from === 'heatProduction') {
        const effect = { kind: 'production', change: { heat: -count, money: count } } as const;
        note(draft, seat, say`choisit : ${describeEffect(effect)}`);
        return doNext(draft, { seat }, [effect]);
      }
      if (step.from === 'here') store(draft, seat, source, -count);
      else player.stock.energy -= count;
      player.stock[step.to] += count * step.rate;
      const given = step.from === 'here' ? cardOf(source).holds : step.from;
      return note(
        draft,
        seat,
        say`échange ${quantity(count, given)} contre ${quantity(count * step.rate, step.to)}`,
      );
    },
  },

  copyProduction: {
    phase: 'MAIN_DOEUVRE_ROBOTIQUE',
    offers: (state, { seat }) =>
      copiableCards(state, seat).map((cardId) => offer('ActionCopyProduction', { cardId })),
    answer(draft, { seat }, { cardId }) {
      const source = String(cardId);
      note(draft, seat, say`copie la production de ${cardName(source)}`);
      doNext(draft, { seat, source }, productionBox(cardOf(source)));
    },
  },

  nextCard(draft, { seat, step: { kind, ...favour } }) {
    playerAt(draft, seat).nextCard = favour;
  },
} satisfies Partial<Handlers>;
