import { enumerate, plural } from '../french';
import type { WondersCard } from './card';
import {
  BONUS_COINS,
  type Countable,
  type Effect,
  type Power,
  type Resource,
  type ScienceSymbol,
  type Side,
} from './effects';
import type { Stage } from './wonders';

export const RESOURCE_LABELS: Record<Resource, string> = {
  wood: 'bois',
  stone: 'pierre',
  clay: 'argile',
  ore: 'minerai',
  glass: 'verre',
  papyrus: 'papyrus',
  cloth: 'tissu',
};

export const SYMBOL_LABELS: Record<ScienceSymbol | 'wild', string> = {
  compass: 'compas',
  gear: 'roue',
  tablet: 'tablette',
  wild: 'au choix',
};

export const SIDE_LABELS: Record<Side, string> = { left: 'gauche', right: 'droite' };

export const COUNTABLE_LABELS: Record<Countable, string> = {
  brown: 'carte marron',
  grey: 'carte grise',
  blue: 'carte bleue',
  yellow: 'carte jaune',
  red: 'carte rouge',
  green: 'carte verte',
  purple: 'guilde',
  black: 'carte noire',
  leader: 'leader',
  stage: 'étage bâti',
  victory: 'victoire',
  defeat: 'défaite',
  purse: 'lot de 3 pièces',
};

const WHERE = { own: 'chez vous', neighbours: 'chez vos voisins', all: 'chez vous et vos voisins' };

const BONUS_EVENTS = {
  chain: 'chaînage',
  yellow: 'nouvelle carte jaune',
  victory: 'nouvelle victoire',
};

const POWERS: Record<Power, string> = {
  lastCard: 'Jouez aussi la dernière carte de chaque âge',
  discardBuild: 'Construisez sans frais une carte de la défausse',
  freeBuild: 'Une construction gratuite par âge',
  freeBlackCard: 'Une carte noire gratuite par âge',
  freeGuilds: 'Vos guildes sont gratuites',
  freeLeaders: 'Vos prochains leaders sont gratuits',
  cheapLeaders: 'Vos leaders coûtent 2 pièces de moins, ceux de vos voisins 1 de moins',
  drawLeaders: 'Piochez 4 leaders',
  recruit: 'Recrutez aussitôt un leader de plus',
  bury: 'Enterrez un leader recruté : il vaut le double de son coût en points',
  copyGuild: 'Copiez une guilde voisine en fin de partie',
  bankResource: 'À chaque tour, la banque vous vend une ressource pour 1 pièce',
  tradeRefund: 'La banque vous rend 1 pièce par voisin à qui vous achetez',
  returnDefeats: 'Vos défaites vont au voisin qui vous bat',
  scienceSets: '3 points de plus par série de trois symboles différents',
};

export const coinsText = (count: number): string => plural(count, 'pièce');

/** "2 pierres et 1 verre". */
export function describeResources(resources: readonly Resource[]): string {
  return enumerate(
    [...new Set(resources)].map((resource) => {
      const label = RESOURCE_LABELS[resource];
      const count = resources.filter((other) => other === resource).length;
      return plural(count, label, label.endsWith('s') ? label : undefined);
    }),
  );
}

function describeProduction(units: NonNullable<Effect['makes']>): string {
  const choice = units.find((options) => options.length > 1);
  if (!choice) return `Produit ${describeResources(units.flat())}`;
  return `Produit 1 ${enumerate(
    choice.map((option) => RESOURCE_LABELS[option]),
    'ou',
  )}`;
}

function describeDiscount({ on, from }: NonNullable<Effect['discount']>): string {
  const goods = on === 'raw' ? 'Matières premières' : 'Produits manufacturés';
  return `${goods} à 1 pièce chez le voisin de ${from.map((side) => SIDE_LABELS[side]).join(' ou de ')}`;
}

function describeCount({ each, of, coins, points }: NonNullable<Effect['per']>): string {
  const gains = [coins && coinsText(coins), points && plural(points, 'point')].filter(Boolean);
  const things = enumerate(
    each.map((thing) => COUNTABLE_LABELS[thing]),
    'ou',
  );
  return `${gains.join(' et ')} par ${things} ${WHERE[of]}`;
}

function describeSet({ colors, points }: NonNullable<Effect['perSet']>): string {
  const set =
    colors.length > 3
      ? 'des sept couleurs'
      : `de ${enumerate(colors.map((color) => COUNTABLE_LABELS[color]))}`;
  return `${points} points par série ${set}`;
}

export function describeEffect(effect: Effect): string {
  const {
    points,
    coins,
    shields,
    science,
    makes,
    discount,
    per,
    perSet,
    rebate,
    bonusOn,
    loss,
    power,
  } = effect;
  const gains = [
    points ? plural(points, 'point') : '',
    coins ? coinsText(coins) : '',
    shields ? plural(shields, 'bouclier') : '',
  ].filter(Boolean);
  const sentences = [
    gains.length > 0 && `Rapporte ${enumerate(gains)}`,
    science && `Symbole scientifique : ${SYMBOL_LABELS[science]}`,
    makes && describeProduction(makes),
    discount && describeDiscount(discount),
    per && describeCount(per),
    perSet && describeSet(perSet),
    rebate &&
      `Une ressource de moins pour chaque ${rebate === 'stage' ? 'étage' : COUNTABLE_LABELS[rebate]}`,
    bonusOn && `${coinsText(BONUS_COINS)} à chaque ${BONUS_EVENTS[bonusOn]}`,
    loss &&
      `Les autres perdent ${loss === 'perVictory' ? '1 pièce par victoire' : coinsText(loss)}`,
    power && POWERS[power],
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export function describeCost({ cost, price }: WondersCard): string {
  if (cost.length > 0) return `Coûte ${describeResources(cost)}.`;
  return price > 0 ? `Coûte ${coinsText(price)}.` : 'Sans coût.';
}

export function describeStage({ cost, effect }: Stage): string {
  return `Coûte ${describeResources(cost)}. ${describeEffect(effect)}`;
}
