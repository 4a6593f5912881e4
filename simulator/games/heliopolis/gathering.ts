import {
  FAITH_PER_VISIT,
  FAITH_PRICE,
  THEFT_SIZE,
} from '../../../src/catalogue/heliopolis/figures';
import { describeGoods, type Goods } from '../../../src/catalogue/heliopolis/goods';
import { yieldOf } from '../../../src/catalogue/heliopolis/track';
import { at, range } from '../../../src/catalogue/lists';
import { RESOURCES } from '../../../src/protocol/heliopolis';
import { say } from '../../engine/journal';
import { ifAffordable, PASS } from './offers';
import type { Phase } from './state';
import { gain, pay } from './supply';
import { proceed, tell } from './turn';

export const productionPhase: Phase = {
  offers: (_state, { caseNumber, stock }) =>
    RESOURCES.map((resourceType) => {
      const nbResource = yieldOf(resourceType, caseNumber, stock.FAITH);
      const name = `Produire ${describeGoods({ [resourceType]: nbResource })}`;
      return { class: 'model.actions.cases.ActionMine', name, resourceType, nbResource };
    }),

  play(draft, player, { resourceType = '', nbResource }) {
    const goods: Goods = { [resourceType]: nbResource };
    gain(draft, player, goods);
    tell(draft, say`produit ${describeGoods(goods)}`);
    proceed(draft);
  },
};

export const faithPhase: Phase = {
  offers: (_state, player) => [
    ...range(FAITH_PER_VISIT).map((index) => {
      const nbFaith = index + 1;
      const goldCost = nbFaith * FAITH_PRICE;
      return {
        class: 'model.actions.cases.ActionFaith',
        name: `Gagner ${nbFaith} foi`,
        nbFaith,
        goldCost,
        ...ifAffordable(player, { GOLD: goldCost }),
      };
    }),
    PASS,
  ],

  play(draft, player, { nbFaith, goldCost }) {
    pay(player, { GOLD: goldCost });
    gain(draft, player, { FAITH: nbFaith });
    tell(draft, say`gagne ${`${nbFaith} foi`} pour ${`${goldCost} or`}`);
    proceed(draft);
  },
};

export const rubyPhase: Phase = {
  offers: (_state, player) => [
    {
      class: 'model.actions.cases.ActionRuby',
      name: 'Acheter un rubis',
      resourceType: 'BRONZE',
      nbResources: player.stock.RUBY,
      ...ifAffordable(player, { BRONZE: player.stock.RUBY }),
    },
    PASS,
  ],

  play(draft, player, { nbResources }) {
    pay(player, { BRONZE: nbResources });
    gain(draft, player, { RUBY: 1 });
    const price = describeGoods({ BRONZE: nbResources });
    tell(
      draft,
      nbResources
        ? say`achète ${'un rubis'} pour ${price}`
        : say`prend ${'un rubis'} : le premier est gratuit`,
    );
    proceed(draft);
  },
};

export const theftPhase: Phase = {
  offers: (state, thief) => [
    ...state.players
      .filter((victim) => victim !== thief)
      .flatMap(({ userId, username, stock }) =>
        RESOURCES.filter((resource) => stock[resource] > 0).map((resourceType) => {
          const nbResources = Math.min(THEFT_SIZE, stock[resourceType]);
          return {
            class: 'model.actions.actions.ActionTheft',
            name: `Voler ${describeGoods({ [resourceType]: nbResources })} à ${username}`,
            resourceType,
            nbResources,
            victimId: userId,
          };
        }),
      ),
    PASS,
  ],

  play(draft, thief, { resourceType = '', nbResources, victimId }) {
    const seat = draft.players.findIndex((player) => player.userId === victimId);
    const victim = at(draft.players, seat);
    const loot: Goods = { [resourceType]: nbResources };
    pay(victim, loot);
    gain(draft, thief, loot);
    tell(draft, say`vole ${describeGoods(loot)} à ${victim.username}`, { targets: [seat] });
    proceed(draft);
  },
};
