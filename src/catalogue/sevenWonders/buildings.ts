import type { WondersCard } from './card';
import {
  type CardColor,
  costOf,
  type Effect,
  GOODS,
  makes,
  makesOneOf,
  pointsPer,
  RAW_MATERIALS,
  type Resource,
} from './effects';

export interface BuildingCard extends WondersCard {
  /** One entry per copy: the player count from which it is in the deck. */
  copies: readonly number[];
}

type Row = [
  id: string,
  color: CardColor,
  copies: number[],
  cost: number | Partial<Record<Resource, number>>,
  effect: Effect,
  ...freeWith: string[],
];

function cardsOf(rows: Row[]): BuildingCard[] {
  return rows.map(([id, color, copies, cost, effect, ...freeWith]) => ({
    id,
    color,
    copies,
    cost: typeof cost === 'number' ? [] : costOf(cost),
    price: typeof cost === 'number' ? cost : 0,
    effect,
    freeWith,
  }));
}

// prettier-ignore
const AGE_1 = cardsOf([
  ['bassin-argileux', 'brown', [3, 5], 0, makes('clay')],
  ['cavite', 'brown', [3, 5], 0, makes('stone')],
  ['chantier', 'brown', [3, 4], 0, makes('wood')],
  ['excavation', 'brown', [4], 1, makesOneOf('stone', 'clay')],
  ['exploitation-forestiere', 'brown', [3], 1, makesOneOf('wood', 'stone')],
  ['filon', 'brown', [3, 4], 0, makes('ore')],
  ['fosse-argileuse', 'brown', [3], 1, makesOneOf('clay', 'ore')],
  ['friche', 'brown', [6], 1, makesOneOf('wood', 'clay')],
  ['gisement', 'brown', [5], 1, makesOneOf('wood', 'ore')],
  ['mine', 'brown', [6], 1, makesOneOf('stone', 'ore')],
  ['metier-a-tisser', 'grey', [3, 6], 0, makes('cloth')],
  ['presse', 'grey', [3, 6], 0, makes('papyrus')],
  ['verrerie', 'grey', [3, 6], 0, makes('glass')],
  ['autel', 'blue', [3, 5], 0, { points: 2 }],
  ['bains', 'blue', [3, 7], { stone: 1 }, { points: 3 }],
  ['preteur-sur-gages', 'blue', [4, 7], 0, { points: 3 }],
  ['theatre', 'blue', [3, 6], 0, { points: 2 }],
  ['comptoir-est', 'yellow', [3, 7], 0, { discount: { on: 'raw', from: ['right'] } }],
  ['comptoir-ouest', 'yellow', [3, 7], 0, { discount: { on: 'raw', from: ['left'] } }],
  ['marche', 'yellow', [3, 6], 0, { discount: { on: 'goods', from: ['left', 'right'] } }],
  ['taverne', 'yellow', [4, 5, 7], 0, { coins: 5 }],
  ['caserne', 'red', [3, 5], { ore: 1 }, { shields: 1 }],
  ['palissade', 'red', [3, 7], { wood: 1 }, { shields: 1 }],
  ['tour-de-garde', 'red', [3, 4], { clay: 1 }, { shields: 1 }],
  ['atelier', 'green', [3, 7], { glass: 1 }, { science: 'gear' }],
  ['officine', 'green', [3, 5], { cloth: 1 }, { science: 'compass' }],
  ['scriptorium', 'green', [3, 4], { papyrus: 1 }, { science: 'tablet' }],
]);

// prettier-ignore
const AGE_2 = cardsOf([
  ['briqueterie', 'brown', [3, 4], 1, makes('clay', 'clay')],
  ['carriere', 'brown', [3, 4], 1, makes('stone', 'stone')],
  ['fonderie', 'brown', [3, 4], 1, makes('ore', 'ore')],
  ['scierie', 'brown', [3, 4], 1, makes('wood', 'wood')],
  ['metier-a-tisser', 'grey', [3, 5], 0, makes('cloth')],
  ['presse', 'grey', [3, 5], 0, makes('papyrus')],
  ['verrerie', 'grey', [3, 5], 0, makes('glass')],
  ['aqueduc', 'blue', [3, 7], { stone: 3 }, { points: 5 }, 'bains'],
  ['statue', 'blue', [3, 7], { wood: 1, ore: 2 }, { points: 4 }, 'theatre'],
  ['temple', 'blue', [3, 6], { wood: 1, clay: 1, glass: 1 }, { points: 3 }, 'autel'],
  ['tribunal', 'blue', [3, 5], { clay: 2, cloth: 1 }, { points: 4 }, 'scriptorium'],
  ['bazar', 'yellow', [4, 7], 0, { per: { each: ['grey'], of: 'all', coins: 2 } }],
  ['caravanserail', 'yellow', [3, 5, 6], { wood: 2 }, makesOneOf(...RAW_MATERIALS), 'marche'],
  ['forum', 'yellow', [3, 6, 7], { clay: 2 }, makesOneOf(...GOODS), 'comptoir-est', 'comptoir-ouest'],
  ['vignoble', 'yellow', [3, 6], 0, { per: { each: ['brown'], of: 'all', coins: 1 } }],
  ['champs-de-tir', 'red', [3, 6], { wood: 2, ore: 1 }, { shields: 2 }, 'atelier'],
  ['ecuries', 'red', [3, 5], { wood: 1, clay: 1, ore: 1 }, { shields: 2 }, 'officine'],
  ['muraille', 'red', [3, 7], { stone: 3 }, { shields: 2 }],
  ['place-d-armes', 'red', [4, 6, 7], { wood: 1, ore: 2 }, { shields: 2 }],
  ['bibliotheque', 'green', [3, 6], { stone: 2, cloth: 1 }, { science: 'tablet' }, 'scriptorium'],
  ['dispensaire', 'green', [3, 4], { ore: 2, glass: 1 }, { science: 'compass' }, 'officine'],
  ['ecole', 'green', [3, 7], { wood: 1, papyrus: 1 }, { science: 'tablet' }],
  ['laboratoire', 'green', [3, 5], { clay: 2, papyrus: 1 }, { science: 'gear' }, 'atelier'],
]);

// prettier-ignore
const AGE_3 = cardsOf([
  ['hotel-de-ville', 'blue', [3, 5, 6], { stone: 2, ore: 1, glass: 1 }, { points: 6 }],
  ['jardins', 'blue', [3, 4], { wood: 1, clay: 2 }, { points: 5 }, 'statue'],
  ['palace', 'blue', [3, 7], { wood: 1, stone: 1, clay: 1, ore: 1, glass: 1, papyrus: 1, cloth: 1 }, { points: 8 }],
  ['pantheon', 'blue', [3, 6], { clay: 2, ore: 1, glass: 1, papyrus: 1, cloth: 1 }, { points: 7 }, 'temple'],
  ['senat', 'blue', [3, 5], { wood: 2, stone: 1, ore: 1 }, { points: 6 }, 'bibliotheque'],
  ['arene', 'yellow', [3, 5, 7], { stone: 2, ore: 1 }, { per: { each: ['stage'], of: 'own', coins: 3, points: 1 } }, 'dispensaire'],
  ['chambre-de-commerce', 'yellow', [4, 6], { clay: 2, papyrus: 1 }, { per: { each: ['grey'], of: 'own', coins: 2, points: 2 } }],
  ['phare', 'yellow', [3, 6], { stone: 1, glass: 1 }, { per: { each: ['yellow'], of: 'own', coins: 1, points: 1 } }, 'caravanserail'],
  ['port', 'yellow', [3, 4], { wood: 1, ore: 1, cloth: 1 }, { per: { each: ['brown'], of: 'own', coins: 1, points: 1 } }, 'forum'],
  ['arsenal', 'red', [3, 4, 7], { wood: 2, ore: 1, cloth: 1 }, { shields: 3 }],
  ['atelier-de-siege', 'red', [3, 5], { wood: 1, clay: 3 }, { shields: 3 }, 'laboratoire'],
  ['cirque', 'red', [4, 5, 6], { stone: 3, ore: 1 }, { shields: 3 }, 'place-d-armes'],
  ['fortifications', 'red', [3, 7], { stone: 1, ore: 3 }, { shields: 3 }, 'muraille'],
  ['academie', 'green', [3, 7], { stone: 3, glass: 1 }, { science: 'compass' }, 'ecole'],
  ['etude', 'green', [3, 5], { wood: 1, papyrus: 1, cloth: 1 }, { science: 'gear' }, 'ecole'],
  ['loge', 'green', [3, 6], { clay: 2, papyrus: 1, cloth: 1 }, { science: 'compass' }, 'dispensaire'],
  ['observatoire', 'green', [3, 7], { ore: 2, glass: 1, cloth: 1 }, { science: 'gear' }, 'laboratoire'],
  ['universite', 'green', [3, 4], { wood: 2, glass: 1, papyrus: 1 }, { science: 'tablet' }, 'bibliotheque'],
]);

export const AGE_CARDS = [AGE_1, AGE_2, AGE_3];

// prettier-ignore
export const BASE_GUILDS = cardsOf([
  ['guilde-des-batisseurs', 'purple', [], { stone: 2, clay: 2, glass: 1 }, pointsPer(1, 'all', 'stage')],
  ['guilde-des-artisans', 'purple', [], { stone: 2, ore: 2 }, pointsPer(2, 'neighbours', 'grey')],
  ['guilde-des-magistrats', 'purple', [], { wood: 3, stone: 1, cloth: 1 }, pointsPer(1, 'neighbours', 'blue')],
  ['guilde-des-philosophes', 'purple', [], { clay: 3, papyrus: 1, cloth: 1 }, pointsPer(1, 'neighbours', 'green')],
  ['guilde-des-scientifiques', 'purple', [], { wood: 2, ore: 2, papyrus: 1 }, { science: 'wild' }],
  ['guilde-des-armateurs', 'purple', [], { wood: 3, glass: 1, papyrus: 1 }, pointsPer(1, 'own', 'brown', 'grey', 'purple')],
  ['guilde-des-espions', 'purple', [], { clay: 3, glass: 1 }, pointsPer(1, 'neighbours', 'red')],
  ['guilde-des-strateges', 'purple', [], { stone: 1, ore: 2, cloth: 1 }, pointsPer(1, 'neighbours', 'defeat')],
  ['guilde-des-commercants', 'purple', [], { glass: 1, papyrus: 1, cloth: 1 }, pointsPer(1, 'neighbours', 'yellow')],
  ['guilde-des-travailleurs', 'purple', [], { wood: 1, stone: 1, clay: 1, ore: 2 }, pointsPer(1, 'neighbours', 'brown')],
]);

// prettier-ignore
const LEADERS_GUILDS = cardsOf([
  ['guilde-des-architectes', 'purple', [], { clay: 1, ore: 3, papyrus: 1, cloth: 1 }, pointsPer(3, 'neighbours', 'purple')],
  ['guilde-des-diplomates', 'purple', [], { wood: 1, stone: 1, glass: 1, papyrus: 1 }, pointsPer(1, 'neighbours', 'leader')],
  ['guilde-des-joueurs', 'purple', [], { wood: 1, stone: 1, clay: 1, ore: 1 }, pointsPer(1, 'own', 'purse')],
]);

export const GUILDS = [...BASE_GUILDS, ...LEADERS_GUILDS];

/** One for each age. */
// prettier-ignore
export const BLACK_CARDS = cardsOf([
  ['cachette', 'black', [], 0, { points: 2, loss: 1 }],
  ['repaire', 'black', [], { wood: 1, glass: 1 }, { points: 3, loss: 2 }],
  ['cenotaphe', 'black', [], { stone: 1, clay: 2, glass: 1, cloth: 1 }, { points: 5, loss: 'perVictory' }],
]);
