import { slugOf, type WondersCard } from './card';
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
  name: string,
  color: CardColor,
  copies: number[],
  cost: number | Partial<Record<Resource, number>>,
  effect: Effect,
  ...freeWith: string[],
];

function cardsOf(rows: Row[]): BuildingCard[] {
  return rows.map(([name, color, copies, cost, effect, ...freeWith]) => ({
    id: slugOf(name),
    name,
    color,
    copies,
    cost: typeof cost === 'number' ? [] : costOf(cost),
    price: typeof cost === 'number' ? cost : 0,
    effect,
    freeWith: freeWith.map(slugOf),
  }));
}

// prettier-ignore
const AGE_1 = cardsOf([
  ['Bassin argileux', 'brown', [3, 5], 0, makes('clay')],
  ['Cavité', 'brown', [3, 5], 0, makes('stone')],
  ['Chantier', 'brown', [3, 4], 0, makes('wood')],
  ['Excavation', 'brown', [4], 1, makesOneOf('stone', 'clay')],
  ['Exploitation forestière', 'brown', [3], 1, makesOneOf('wood', 'stone')],
  ['Filon', 'brown', [3, 4], 0, makes('ore')],
  ['Fosse argileuse', 'brown', [3], 1, makesOneOf('clay', 'ore')],
  ['Friche', 'brown', [6], 1, makesOneOf('wood', 'clay')],
  ['Gisement', 'brown', [5], 1, makesOneOf('wood', 'ore')],
  ['Mine', 'brown', [6], 1, makesOneOf('stone', 'ore')],
  ['Métier à tisser', 'grey', [3, 6], 0, makes('cloth')],
  ['Presse', 'grey', [3, 6], 0, makes('papyrus')],
  ['Verrerie', 'grey', [3, 6], 0, makes('glass')],
  ['Autel', 'blue', [3, 5], 0, { points: 2 }],
  ['Bains', 'blue', [3, 7], { stone: 1 }, { points: 3 }],
  ['Prêteur sur gages', 'blue', [4, 7], 0, { points: 3 }],
  ['Théâtre', 'blue', [3, 6], 0, { points: 2 }],
  ['Comptoir Est', 'yellow', [3, 7], 0, { discount: { on: 'raw', from: ['right'] } }],
  ['Comptoir Ouest', 'yellow', [3, 7], 0, { discount: { on: 'raw', from: ['left'] } }],
  ['Marché', 'yellow', [3, 6], 0, { discount: { on: 'goods', from: ['left', 'right'] } }],
  ['Taverne', 'yellow', [4, 5, 7], 0, { coins: 5 }],
  ['Caserne', 'red', [3, 5], { ore: 1 }, { shields: 1 }],
  ['Palissade', 'red', [3, 7], { wood: 1 }, { shields: 1 }],
  ['Tour de garde', 'red', [3, 4], { clay: 1 }, { shields: 1 }],
  ['Atelier', 'green', [3, 7], { glass: 1 }, { science: 'gear' }],
  ['Officine', 'green', [3, 5], { cloth: 1 }, { science: 'compass' }],
  ['Scriptorium', 'green', [3, 4], { papyrus: 1 }, { science: 'tablet' }],
]);

// prettier-ignore
const AGE_2 = cardsOf([
  ['Briqueterie', 'brown', [3, 4], 1, makes('clay', 'clay')],
  ['Carrière', 'brown', [3, 4], 1, makes('stone', 'stone')],
  ['Fonderie', 'brown', [3, 4], 1, makes('ore', 'ore')],
  ['Scierie', 'brown', [3, 4], 1, makes('wood', 'wood')],
  ['Métier à tisser', 'grey', [3, 5], 0, makes('cloth')],
  ['Presse', 'grey', [3, 5], 0, makes('papyrus')],
  ['Verrerie', 'grey', [3, 5], 0, makes('glass')],
  ['Aqueduc', 'blue', [3, 7], { stone: 3 }, { points: 5 }, 'Bains'],
  ['Statue', 'blue', [3, 7], { wood: 1, ore: 2 }, { points: 4 }, 'Théâtre'],
  ['Temple', 'blue', [3, 6], { wood: 1, clay: 1, glass: 1 }, { points: 3 }, 'Autel'],
  ['Tribunal', 'blue', [3, 5], { clay: 2, cloth: 1 }, { points: 4 }, 'Scriptorium'],
  ['Bazar', 'yellow', [4, 7], 0, { per: { each: ['grey'], of: 'all', coins: 2 } }],
  ['Caravansérail', 'yellow', [3, 5, 6], { wood: 2 }, makesOneOf(...RAW_MATERIALS), 'Marché'],
  ['Forum', 'yellow', [3, 6, 7], { clay: 2 }, makesOneOf(...GOODS), 'Comptoir Est', 'Comptoir Ouest'],
  ['Vignoble', 'yellow', [3, 6], 0, { per: { each: ['brown'], of: 'all', coins: 1 } }],
  ['Champs de tir', 'red', [3, 6], { wood: 2, ore: 1 }, { shields: 2 }, 'Atelier'],
  ['Écuries', 'red', [3, 5], { wood: 1, clay: 1, ore: 1 }, { shields: 2 }, 'Officine'],
  ['Muraille', 'red', [3, 7], { stone: 3 }, { shields: 2 }],
  ['Place d’armes', 'red', [4, 6, 7], { wood: 1, ore: 2 }, { shields: 2 }],
  ['Bibliothèque', 'green', [3, 6], { stone: 2, cloth: 1 }, { science: 'tablet' }, 'Scriptorium'],
  ['Dispensaire', 'green', [3, 4], { ore: 2, glass: 1 }, { science: 'compass' }, 'Officine'],
  ['École', 'green', [3, 7], { wood: 1, papyrus: 1 }, { science: 'tablet' }],
  ['Laboratoire', 'green', [3, 5], { clay: 2, papyrus: 1 }, { science: 'gear' }, 'Atelier'],
]);

// prettier-ignore
const AGE_3 = cardsOf([
  ['Hôtel de ville', 'blue', [3, 5, 6], { stone: 2, ore: 1, glass: 1 }, { points: 6 }],
  ['Jardins', 'blue', [3, 4], { wood: 1, clay: 2 }, { points: 5 }, 'Statue'],
  ['Palace', 'blue', [3, 7], { wood: 1, stone: 1, clay: 1, ore: 1, glass: 1, papyrus: 1, cloth: 1 }, { points: 8 }],
  ['Panthéon', 'blue', [3, 6], { clay: 2, ore: 1, glass: 1, papyrus: 1, cloth: 1 }, { points: 7 }, 'Temple'],
  ['Sénat', 'blue', [3, 5], { wood: 2, stone: 1, ore: 1 }, { points: 6 }, 'Bibliothèque'],
  ['Arène', 'yellow', [3, 5, 7], { stone: 2, ore: 1 }, { per: { each: ['stage'], of: 'own', coins: 3, points: 1 } }, 'Dispensaire'],
  ['Chambre de commerce', 'yellow', [4, 6], { clay: 2, papyrus: 1 }, { per: { each: ['grey'], of: 'own', coins: 2, points: 2 } }],
  ['Phare', 'yellow', [3, 6], { stone: 1, glass: 1 }, { per: { each: ['yellow'], of: 'own', coins: 1, points: 1 } }, 'Caravansérail'],
  ['Port', 'yellow', [3, 4], { wood: 1, ore: 1, cloth: 1 }, { per: { each: ['brown'], of: 'own', coins: 1, points: 1 } }, 'Forum'],
  ['Arsenal', 'red', [3, 4, 7], { wood: 2, ore: 1, cloth: 1 }, { shields: 3 }],
  ['Atelier de siège', 'red', [3, 5], { wood: 1, clay: 3 }, { shields: 3 }, 'Laboratoire'],
  ['Cirque', 'red', [4, 5, 6], { stone: 3, ore: 1 }, { shields: 3 }, 'Place d’armes'],
  ['Fortifications', 'red', [3, 7], { stone: 1, ore: 3 }, { shields: 3 }, 'Muraille'],
  ['Académie', 'green', [3, 7], { stone: 3, glass: 1 }, { science: 'compass' }, 'École'],
  ['Étude', 'green', [3, 5], { wood: 1, papyrus: 1, cloth: 1 }, { science: 'gear' }, 'École'],
  ['Loge', 'green', [3, 6], { clay: 2, papyrus: 1, cloth: 1 }, { science: 'compass' }, 'Dispensaire'],
  ['Observatoire', 'green', [3, 7], { ore: 2, glass: 1, cloth: 1 }, { science: 'gear' }, 'Laboratoire'],
  ['Université', 'green', [3, 4], { wood: 2, glass: 1, papyrus: 1 }, { science: 'tablet' }, 'Bibliothèque'],
]);

export const AGE_CARDS = [AGE_1, AGE_2, AGE_3];

// prettier-ignore
export const GUILDS = cardsOf([
  ['Guilde des bâtisseurs', 'purple', [], { stone: 2, clay: 2, glass: 1 }, pointsPer(1, 'all', 'stage')],
  ['Guilde des artisans', 'purple', [], { stone: 2, ore: 2 }, pointsPer(2, 'neighbours', 'grey')],
  ['Guilde des magistrats', 'purple', [], { wood: 3, stone: 1, cloth: 1 }, pointsPer(1, 'neighbours', 'blue')],
  ['Guilde des philosophes', 'purple', [], { clay: 3, papyrus: 1, cloth: 1 }, pointsPer(1, 'neighbours', 'green')],
  ['Guilde des scientifiques', 'purple', [], { wood: 2, ore: 2, papyrus: 1 }, { science: 'wild' }],
  ['Guilde des armateurs', 'purple', [], { wood: 3, glass: 1, papyrus: 1 }, pointsPer(1, 'own', 'brown', 'grey', 'purple')],
  ['Guilde des espions', 'purple', [], { clay: 3, glass: 1 }, pointsPer(1, 'neighbours', 'red')],
  ['Guilde des stratèges', 'purple', [], { stone: 1, ore: 2, cloth: 1 }, pointsPer(1, 'neighbours', 'defeat')],
  ['Guilde des commerçants', 'purple', [], { glass: 1, papyrus: 1, cloth: 1 }, pointsPer(1, 'neighbours', 'yellow')],
  ['Guilde des travailleurs', 'purple', [], { wood: 1, stone: 1, clay: 1, ore: 2 }, pointsPer(1, 'neighbours', 'brown')],
  ['Guilde des architectes', 'purple', [], { clay: 1, ore: 3, papyrus: 1, cloth: 1 }, pointsPer(3, 'neighbours', 'purple')],
  ['Guilde des diplomates', 'purple', [], { wood: 1, stone: 1, glass: 1, papyrus: 1 }, pointsPer(1, 'neighbours', 'leader')],
  ['Guilde des joueurs', 'purple', [], { wood: 1, stone: 1, clay: 1, ore: 1 }, pointsPer(1, 'own', 'purse')],
]);

/** One for each age. */
// prettier-ignore
export const BLACK_CARDS = cardsOf([
  ['Cachette', 'black', [], 0, { points: 2, loss: 1 }],
  ['Repaire', 'black', [], { wood: 1, glass: 1 }, { points: 3, loss: 2 }],
  ['Cénotaphe', 'black', [], { stone: 1, clay: 2, glass: 1, cloth: 1 }, { points: 5, loss: 'perVictory' }],
]);
