import { RUIN } from '../cards/wonders';
import { RANK_POINTS } from '../figures';
import { listGoods } from '../goods';
import type { Amount, Clause, Effect } from '../vocabulary';
import { ageName, describeGoods } from '../words';
import { grantText } from './grants';
import { statsText } from './stats';
import type { Wording } from './wording';

/** Who acts, and on whom. */
export interface Voice {
  person: 'you' | 'they';
  victim: 'rival' | 'loser' | NonNullable<Clause['on']>;
}
type EffectOf<Kind> = Extract<Effect, { kind: Kind }>;

const YOU: Voice = { person: 'you', victim: 'rival' };
const RENOWN_BY_AGE = [5, 4, 3, 2];
const TOP_LEVEL = 3;

/** "6, 3 ou 2 de culture": the good is named once, after the last figure. */
function scaledGoods({ t }: Wording, { goods }: Amount, scales: readonly number[]): string {
  return t.and(
    listGoods(goods).map(([good, each]) =>
      t.or(
        scales.map((scale, index) =>
          index < scales.length - 1
            ? String(scale * each)
            : t(`amount.${good}`, { count: scale * each }),
        ),
      ),
    ),
  );
}

function amountText(words: Wording, amount: Amount): string {
  const { t, w } = words;
  const { per, plus, byPlayers } = amount;
  if (!per) return describeGoods(t, amount.goods);
  const scales = byPlayers ?? (per === 'wonderRenown' ? RENOWN_BY_AGE : [1]);
  const more = w(`per.${per}`, { goods: scaledGoods(words, amount, scales) });
  const text = plus ? w('plus', { base: scaledGoods(words, amount, [plus]), more }) : more;
  return byPlayers ? w('byPlayers', { text }) : text;
}

function gainText(words: Wording, effect: EffectOf<'gain'>, { person }: Voice): string {
  const { militaryCards, unitResources, unitScience } = effect.goods;
  const what = amountText(words, effect);
  const text = words.w(militaryCards ? 'verb.draw' : 'verb.gain', { person, what });
  return unitResources || unitScience ? words.w('forTheTurn', { text }) : text;
}

function lossText(words: Wording, effect: EffectOf<'lose'>, { person }: Voice): string {
  const { w } = words;
  const { militaryCards, civilActions, food } = effect.goods;
  const what = food && effect.per === 'food' ? w('allFood') : amountText(words, effect);
  const text = w(militaryCards ? 'verb.discard' : 'verb.lose', { person, what });
  return civilActions ? w('forOneTurn', { text }) : text;
}

function razeText({ t, w }: Wording, { levels, loots }: EffectOf<'raze'>, voice: Voice): string {
  const count = levels.length;
  const any = w('raze', { ...voice, count });
  const text = levels.every((level) => level === TOP_LEVEL)
    ? any
    : w('razeAges', { text: any, count, ages: t.and(levels.map(ageName)) });
  return loots ? w('razeLoot', { text }) : text;
}

function rankText({ t, w }: Wording, { by }: EffectOf<'rank'>): string {
  const scales = RANK_POINTS.map((points) =>
    w('rankPoints', { points: points.join('/'), players: points.length }),
  );
  return w('rank', { by, points: t.list(scales) });
}

function effectText(words: Wording, effect: Effect, voice: Voice): string {
  const { t, w } = words;
  const verb = (way: EffectOf<'mix'>['way'], what: string): string =>
    w(`verb.${way}`, { ...voice, what });
  switch (effect.kind) {
    case 'gain':
      return gainText(words, effect, voice);
    case 'lose':
      return lossText(words, effect, voice);
    case 'take':
      return verb('take', amountText(words, effect));
    case 'mix':
      return verb(effect.way, w('mix', effect));
    case 'either':
      return verb('gain', t.or(effect.gains.map((goods) => describeGoods(t, goods))));
    case 'rank':
      return verb('gain', rankText(words, effect));
    case 'lootScience':
      return verb('take', w('lootScience'));
    case 'may':
      return w('may', { text: grantText(words, effect.grant, 'may') });
    case 'produce':
      return w('produce', { steps: t.and(effect.steps.map((step) => w(`step.${step}`))) });
    case 'ruinWonder':
      return w('ruinWonder', { stats: statsText(words, RUIN.stats) });
    case 'shop':
      return w('shop', { goods: describeGoods(t, { civilActions: effect.budget }) });
    case 'inflict':
      return w('inflict', { goods: describeGoods(t, effect.goods) });
    case 'infiltrate':
      return w('infiltrate', { goods: describeGoods(t, { culture: effect.culture }) });
    case 'raze':
      return razeText(words, effect, voice);
    case 'refund':
      return w('refund');
    case 'destroyBuilding':
      return w('destroyBuilding');
    case 'loseColony':
      return w('loseColony');
    case 'loseOldLeader':
      return w('loseOldLeader');
    case 'retireLeader':
      return w('retireLeader');
    case 'settle':
      return w('settle');
    case 'annex':
      return w('annex');
  }
}

/** One clause, with no capital and no stop. Two gains in a row share their verb. */
export function effectsText(words: Wording, effects: readonly Effect[], voice = YOU): string {
  return words.t.and(
    effects.map((effect, index) =>
      effect.kind === 'gain' && effects[index - 1]?.kind === 'gain'
        ? amountText(words, effect)
        : effectText(words, effect, voice),
    ),
  );
}
