/** What a card does, cut down to figures and tokens. The sentence under them says the rest. */
import { range } from '../../../catalogue/lists';
import { ARMS } from '../../../catalogue/throughTheAges/cardText/cardText';
import { PAID_IN } from '../../../catalogue/throughTheAges/cardText/grants';
import { isProduced, listStats, signOf } from '../../../catalogue/throughTheAges/cardText/stats';
import { listGoods } from '../../../catalogue/throughTheAges/goods';
import type {
  Card,
  Effect,
  Grant,
  Powers,
  Stats,
  Traits,
} from '../../../catalogue/throughTheAges/vocabulary';
import type { Good, Goods } from '../../../protocol/throughTheAges';
import { branchLook, familyLook, familyOf } from '../pieces/families';
import { type Look, LOOKS } from '../pieces/looks';

export interface Sign {
  figure?: string;
  look?: Look;
  /** `rate` is produced each turn; `sometimes` is a discount, or needs an occasion. */
  plate?: 'rate' | 'sometimes';
}

/** Stands for an amount that is counted. */
const COUNTED = 'X';
const word = (figure: string): Sign => ({ figure });
const sometimes = (signs: Sign[]): Sign[] => signs.map((sign) => ({ ...sign, plate: 'sometimes' }));
const between = (figure: string, groups: Sign[][]): Sign[] =>
  groups.flatMap((signs, index) => (index > 0 ? [word(figure), ...signs] : signs));

function ofGoods(sign: string, goods: Goods, isCounted = false): Sign[] {
  return listGoods(goods).map(([good, count]) => ({
    figure: sign + (isCounted ? COUNTED : String(count)),
    look: LOOKS[good],
  }));
}

function ofStats(stats?: Stats, isCounted = false): Sign[] {
  return listStats(stats).map(([stat, count]) => ({
    figure: signOf(count) + (isCounted ? COUNTED : String(Math.abs(count))),
    look: LOOKS[stat],
    plate: isProduced(stat) ? 'rate' : undefined,
  }));
}

function ofGrant({ deeds, discount, isFree }: Grant): Sign[] {
  if (isFree)
    return [{ look: LOOKS.idleWorkers }, word('→'), { figure: '0', look: LOOKS.resources }];
  const goods = new Set(deeds.flatMap((deed) => PAID_IN[deed]));
  return sometimes([...goods].flatMap((good) => ofGoods('−', { [good]: discount })));
}

function ofEffect(effect: Effect): Sign[] {
  switch (effect.kind) {
    case 'gain':
    case 'take':
    case 'lose':
      return ofGoods(effect.kind === 'lose' ? '−' : '+', effect.goods, !!effect.per);
    case 'inflict':
      return ofGoods('−', effect.goods);
    case 'mix':
      return [
        ...ofGoods(effect.way === 'lose' ? '−' : '+', { food: effect.count }),
        word('/'),
        { look: LOOKS.resources },
      ];
    case 'either':
      return between(
        '/',
        effect.gains.map((goods) => ofGoods('+', goods)),
      );
    case 'may':
      return ofGrant(effect.grant);
    case 'refund':
      return ofGoods('+', { civilActions: 1 });
    case 'shop':
      return sometimes(ofGoods('+', { civilActions: effect.budget }));
    case 'produce':
      return ofGoods(
        '+',
        {
          food: Number(effect.steps.includes('farms')),
          resources: Number(effect.steps.includes('mines')),
        },
        true,
      );
    case 'rank':
      return ofGoods('+', { culture: 1 }, true);
    case 'lootScience':
      return ofGoods('+', { science: 1 }, true);
    case 'destroyBuilding':
      return [
        { figure: '−1', look: familyLook('production') },
        word('/'),
        { look: familyLook('urban') },
      ];
    case 'raze':
      return [{ figure: `−${effect.levels.length}`, look: familyLook('urban') }];
    case 'loseColony':
      return [{ figure: '−1', look: familyLook('territory') }];
    case 'settle':
    case 'annex':
      return [{ figure: '+1', look: familyLook('territory') }];
    case 'ruinWonder':
      return [{ figure: '−1', look: familyLook('wonder') }];
    case 'loseOldLeader':
      return [{ figure: '−1', look: familyLook('leader') }];
    case 'infiltrate':
      return [
        { figure: '−1', look: familyLook('leader') },
        word('/'),
        { look: familyLook('wonder') },
      ];
    case 'retireLeader':
      return [];
  }
}

const DISCOUNTS: Partial<Record<keyof Traits, Good>> = {
  urbanDiscount: 'resources',
  populationDiscount: 'food',
  theaterDiscount: 'science',
  sharedResearch: 'science',
};

function ofPlay({ grant, effects = [] }: { grant?: Grant; effects?: readonly Effect[] }): Sign[] {
  return [...(grant ? ofGrant(grant) : []), ...effects.flatMap(ofEffect)];
}

function ofPowers({
  stats,
  bonuses = [],
  traits = {},
  triggers = {},
  ability = { phase: 'actions' },
}: Powers): Sign[] {
  const discounts = Object.entries(traits).flatMap(([trait, count]) => {
    const good = DISCOUNTS[trait as keyof Traits];
    return good ? ofGoods('−', { [good]: Number(count) }) : [];
  });
  return [
    ...ofStats(stats),
    ...bonuses.flatMap((bonus) => ofStats(bonus.stats, true)),
    ...sometimes([
      ...Object.values(triggers).flat().flatMap(ofEffect),
      ...discounts,
      ...ofPlay(ability),
    ]),
  ];
}

function rowsOf(card: Card): Sign[][] {
  switch (card.kind) {
    case 'technology':
      return [ofStats(card.output)];
    case 'government': {
      const { civilActions, militaryActions, ...others } = card.stats ?? {};
      const limit = { figure: String(card.urbanLimit), look: LOOKS.urbanLimit };
      return [[...ofGoods('', { civilActions, militaryActions }), limit], ofStats(others)];
    }
    case 'special':
    case 'leader':
      return [ofPowers(card)];
    case 'wonder':
      return [[...ofPowers(card), ...ofPlay(card)]];
    case 'action':
    case 'aggression':
    case 'war':
      return [ofPlay(card)];
    case 'tactic':
      return [
        ARMS.flatMap((arm) => range(card.army[arm]).map(() => ({ look: branchLook(arm) }))),
        [...ofStats({ strength: card.bonus }), ...sometimes(ofStats({ strength: card.outdated }))],
      ];
    case 'bonus':
      return [
        [
          { figure: `+${card.defence}`, look: familyLook('bonus') },
          word('/'),
          ...ofStats({ colonisation: card.colonisation }),
        ],
      ];
    case 'pact':
      return card.a === card.b
        ? [[word('A, B'), ...ofPowers(card.a)]]
        : [
            [word('A'), ...ofPowers(card.a)],
            [word('B'), ...ofPowers(card.b)],
          ];
    case 'territory':
      return [sometimes(ofGoods('+', card.gain)), ofPowers(card)];
    case 'event':
      return card.clauses.map(ofPlay);
  }
}

const keyOf = ({ figure, look }: Sign): string => `${figure} ${look?.icon}`;

/** Two counts of the same good are one sign. */
const isRepeated = (sign: Sign, index: number, row: Sign[]): boolean =>
  !!sign.figure?.endsWith(COUNTED) && row.map(keyOf).indexOf(keyOf(sign)) < index;

/** In rows. A card with nothing to count shows its family's token. */
export function signsOf(card: Card): Sign[][] {
  const rows = rowsOf(card)
    .map((row) => row.filter((sign, index) => !isRepeated(sign, index, row)))
    .filter((row) => row.length > 0);
  return rows.length > 0 ? rows : [[{ look: familyLook(familyOf(card)) }]];
}
