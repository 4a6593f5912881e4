import { gameIcon } from '../../../catalogue/gameIcon';
import { CARDS } from '../../../catalogue/sevenWonders/cards';
import { describeEffect } from '../../../catalogue/sevenWonders/describe';
import {
  CARD_COLORS,
  type Effect,
  GOODS,
  type Power,
  RAW_MATERIALS,
  type Resource,
  SYMBOLS,
  victoryPoints,
} from '../../../catalogue/sevenWonders/effects';
import { WONDERS } from '../../../catalogue/sevenWonders/wonders';
import type { LegendEntry, LegendGroup } from '../../manual/manual';
import { Icon } from '../../ui/Icon/Icon';
import { EffectTokens, Thing } from '../EffectTokens/EffectTokens';
import {
  Coins,
  ConflictToken,
  Points,
  ResourceToken,
  ScienceToken,
  Shields,
} from '../pieces/pieces';
import type { Text } from '../text';
import styles from './manual.module.scss';
import type { Prose } from './text';

/** One of each way that tokens combine. */
const FORMULAS = {
  choice: { makes: [['wood', 'clay']] },
  discount: { discount: { on: 'goods', from: ['left', 'right'] } },
  per: { per: { each: ['blue'], of: 'neighbours', points: 1 } },
  set: { perSet: { colors: ['red', 'green', 'blue'], points: 3 } },
  rebate: { rebate: 'stage' },
  bonus: { bonusOn: 'yellow' },
  loss: { loss: 2 },
} satisfies Record<string, Effect>;

const EFFECTS = [...CARDS, ...WONDERS.flatMap(({ A, B }) => [A, B, ...A.stages, ...B.stages])].map(
  ({ effect }) => effect,
);
const POWERS: Power[] = [...new Set(EFFECTS.flatMap(({ power }) => power ?? []))];

export function colours(t: Text, p: Prose): LegendEntry[] {
  return CARD_COLORS.map((color) => ({
    icon: (
      <span className={styles.paper}>
        <Thing thing={color} />
      </span>
    ),
    name: t(`type.${color}`),
    text: p(`colour.${color}`),
  }));
}

export function legendOf(t: Text, p: Prose): LegendGroup[] {
  const resource = (name: Resource): LegendEntry => ({
    icon: <ResourceToken resource={name} />,
    name: t(`resource.${name}`),
  });
  const signs = {
    coins: <Coins count={3} />,
    points: <Points count={3} />,
    shields: <Shields count={1} />,
    won: <ConflictToken points={victoryPoints(2)} />,
    lost: <ConflictToken points={-1} />,
    stage: <Thing thing="stage" />,
    victory: <Thing thing="victory" />,
    defeat: <Thing thing="defeat" />,
    purse: <Thing thing="purse" />,
    chain: <Thing thing="chain" />,
    leader: (
      <span className={styles.paper}>
        <Thing thing="leader" />
      </span>
    ),
    build: <Icon src={gameIcon('flat-hammer')} />,
    choosing: <Icon src={gameIcon('sands-of-time')} />,
  };
  return [
    { title: p('legend.raw'), entries: RAW_MATERIALS.map(resource) },
    { title: p('legend.goods'), entries: GOODS.map(resource) },
    {
      title: p('legend.science'),
      entries: SYMBOLS.map((symbol) => ({
        icon: <ScienceToken symbol={symbol} />,
        name: t(`symbol.${symbol}`),
      })),
    },
    { title: p('colours'), entries: colours(t, p) },
    {
      title: p('legend.signs'),
      entries: (Object.keys(signs) as (keyof typeof signs)[]).map((sign) => ({
        icon: signs[sign],
        name: p(`sign.${sign}`),
      })),
    },
    {
      title: p('legend.formulas'),
      entries: (Object.keys(FORMULAS) as (keyof typeof FORMULAS)[]).map((formula) => ({
        icon: (
          <span className={styles.paper} data-small>
            <EffectTokens effect={FORMULAS[formula]} />
          </span>
        ),
        name: p(`formula.${formula}`),
        text: describeEffect(t, FORMULAS[formula]),
      })),
    },
    {
      title: p('legend.powers'),
      entries: POWERS.map((power) => ({ name: t(`sign.${power}`), text: t(`power.${power}`) })),
    },
  ];
}
