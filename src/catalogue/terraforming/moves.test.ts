import { describe, expect, test } from 'vitest';
import { readMove, readOffers } from './moves';
import { readOwnMove, readOwnOffers } from './ownMoves';

const named = (kind, fields = {}) => ({ class: `some.package.${kind}`, ...fields });
const loss = (count, resource, isProduction = false) => ({ count, resource, isProduction });
const NO_MEANS = { megaCredit: 0, steel: 0, titanium: 0, heat: 0, microbes: 0, flotteur: 0 };
const victim = { userId: 'u2' };

/** A phase, an action as Tablée's server offers it, and what it means. */
// prettier-ignore
const WHOLE = [
  ['CORPO_CHOICE', { corpoName: 'helion' }, { kind: 'pickCorporation', card: 'helion' }],
  ['PRELUDE', { preludes: ['loan'], nbPrelude: 1 }, { kind: 'keepPreludes', cards: ['loan'], count: 1 }],
  ['DRAFT', { draftedCardId: 'mine' }, { kind: 'draft', card: 'mine' }],
  ['END_DRAFT', { keptCardIds: ['mine'], maxCards: 0, cost: 3 }, { kind: 'buyCards', cards: ['mine'], most: 0, costEach: 3 }],
  ['MAIN', named('ActionCard', { cardId: 'mine', cost: 4 }), { kind: 'play', card: 'mine', cost: 4 }],
  ['MAIN', named('ActionActivateCard', { cardId: 'ants' }), { kind: 'activate', card: 'ants' }],
  ['MAIN', named('ActionChauffer', { cost: 8 }), { kind: 'heat', cost: 8 }],
  ['MAIN', named('ActionPlanter', { cost: 7 }), { kind: 'plant', cost: 7 }],
  ['MAIN', named('ActionStandardProject', { actionNames: 'CITY', cost: 25 }), { kind: 'project', project: 'CITY', cost: 25 }],
  ['MAIN', named('ActionObjectif', { objectives: 'MAIRE', cost: 8 }), { kind: 'milestone', milestone: 'MAIRE', cost: 8 }],
  ['MAIN', named('ActionRecompense', { recompenses: 'MINEUR', cost: 8 }), { kind: 'award', award: 'MINEUR', cost: 8 }],
  ['MAIN', named('ActionVenteDeBrevet', { soldCardIds: ['mine'] }), { kind: 'sell', cards: ['mine'] }],
  ['MAIN', named('ActionPass'), { kind: 'pass' }],
  ['COST_REDUCTION', { megaCredit: 2, steel: 3 }, { kind: 'pay', payment: { ...NO_MEANS, megaCredit: 2, steel: 3 } }],
  ['COST_REDUCTION', { megaCredit: 2, cancel: true }, { kind: 'cancelPayment' }],
  ['ACTION_PLACE_TILE', { rowNumber: 'D', columnNumber: '5', tileType: 'CITY' }, { kind: 'placeTile', cell: 'D5', tile: 'CITY' }],
  ['REVENDICATION_TERRAIN', { rowNumber: 'A', columnNumber: '0' }, { kind: 'claimLand', cell: 'A0' }],
  ['VALLEY_TRUST', { preludeId: 'loan' }, { kind: 'pickPrelude', card: 'loan' }],
  ['SELECT_FROM_DECK', { cardKept: ['mine'] }, { kind: 'keepSeen', cards: ['mine'] }],
  ['CONSULT_DECK', named('ActionBuyCard', { cardId: 'mine', cost: 3 }), { kind: 'buySeen', card: 'mine', cost: 3 }],
  ['CONSULT_DECK', named('ActionDiscard', { cardId: 'mine' }), { kind: 'discardSeen', card: 'mine' }],
  ['DISCARD', { cardId: 'mine' }, { kind: 'discard', card: 'mine' }],
  ['DISCARD', {}, { kind: 'discardNothing' }],
  ['MAIN_DOEUVRE_ROBOTIQUE', { cardId: 'mine' }, { kind: 'copyProduction', card: 'mine' }],
  ...['PDG', 'AZOTE_TITAN', 'ADD_RESOURCE_TO_ANOTHER_CARD', 'NAVETTE_TITAN', 'BACTERIES_SULFO_OXYDANTES'].map((phase) =>
    [phase, { cardId: 'ants', nbResources: 2, cardResources: 'microbe' }, { kind: 'add', card: 'ants', count: 2, resource: 'microbe' }]),
  ['INFRASTRUCTURE_ELECTRIQUE', { nbEnergy: 2 }, { kind: 'exchange', count: 2 }],
  ['ISOLATION', { nbHeatProduction: 2 }, { kind: 'exchange', count: 2 }],
  ['BACTERIES_SULFO_OXYDANTES', { microbes: 2 }, { kind: 'exchange', count: 2 }],
  ['NAVETTE_TITAN', { flotteur: 2 }, { kind: 'exchange', count: 2 }],
  ['REMOVE_FLOTTEUR', { cardId: 'celestic', cardResources: 'floater' }, { kind: 'payFloater', card: 'celestic', loss: loss(1, 'floater') }],
  ['CHOICE', { value: 0 }, { kind: 'branch', branch: 0 }],
  ['CHOICE', { recompenses: 'MINEUR' }, { kind: 'freeAward', award: 'MINEUR' }],
  ['CHOICE_VIRON', { cardId: 'ants' }, { kind: 'repeat', card: 'ants' }],
  ['PREDATOR', { victimId: 'u2', cardId: 'fish', cardResources: 'animal' }, { kind: 'take', victim, card: 'fish', loss: loss(1, 'animal') }],
  ['FOURMIS', { victimId: 'u2', cardId: 'ants', cardResources: 'microbe' }, { kind: 'take', victim, card: 'ants', loss: loss(1, 'microbe') }],
  ['REDUCE_ANY', { victimId: 'u2', resources: 'heat', nbResources: 2, isProd: true }, { kind: 'reduce', victim, loss: loss(2, 'heat', true) }],
  ['REDUCE_ANY', { victimId: 'u2', cardId: 'fish', cardResources: 'animal', nbResources: 2 }, { kind: 'reduceCard', victim, card: 'fish', loss: loss(2, 'animal') }],
  ['REDUCE_ANY', { nbResources: 0 }, { kind: 'spare' }],
  ['WORLD_GOVERNMENT', { parameter: 'oceans' }, { kind: 'govern', parameter: 'oceans' }],
];

/** What only another server would send. */
// prettier-ignore
const FOREIGN = [
  ['MAIN', named('ActionCard', { cardId: 17 }), { kind: 'play', card: 17 }],
  ['MAIN', named('ActionChauffer'), { kind: 'heat' }],
  ['MAIN', named('ActionStandardProject', { actionNames: 'COLONIE', cost: 17 }), { kind: 'project', project: 'COLONIE', cost: 17 }],
  ['MAIN', named('ActionObjectif', { objectives: 'POLAIRE', cost: 8 }), { kind: 'milestone', milestone: 'POLAIRE', cost: 8 }],
  ['MAIN', named('ActionRecompense', { recompenses: 'ARMATEUR', cost: 8 }), { kind: 'award', award: 'ARMATEUR', cost: 8 }],
  ['MAIN', named('ActionStandardProject'), { kind: 'other' }],
  ['MAIN', named('ActionCommerce', { actionNames: 'CITY', cost: 25 }), { kind: 'other' }],
  ['END_DRAFT', {}, { kind: 'buyCards', cards: [] }],
  ['DRAFT', {}, { kind: 'other' }],
  ['WORLD_GOVERNMENT', { parameter: 'LUNE' }, { kind: 'other' }],
  ['ACTION_PLACE_TILE', { rowNumber: 0, columnNumber: 0, tileType: 'VILLE' }, { kind: 'placeTile', cell: 'A0', tile: 'VILLE' }],
  ['ACTION_PLACE_TILE', { tileType: 'CITY' }, { kind: 'other' }],
  ['CONSULT_DECK', named('ActionAcheter'), { kind: 'buySeen' }],
  ['BACTERIES_SULFO_OXYDANTES', {}, { kind: 'add', count: 1 }],
  ['CHOICE', { description: 'Piocher', cardId: 17 }, { kind: 'branch', card: 17 }],
  ['PREDATOR', { cardId: 17 }, { kind: 'take', victim: {}, card: 17, loss: loss(1, undefined) }],
  ['REDUCE_ANY', { victimName: 'Ada', resources: 'PLANTE' }, { kind: 'reduce', victim: { username: 'Ada' }, loss: loss(1, 'PLANTE') }],
  ['COLONIES', { cardId: 'mine' }, { kind: 'other' }],
];

describe('the screens', () => {
  test.each([...WHOLE, ...FOREIGN])('in %s read %j', (phase, action, move) => {
    expect(readMove(phase, action)).toEqual(move);
  });

  test('find a card in whichever field holds it', () => {
    expect(readMove('DRAFT', { cardId: 0 })).toEqual({ kind: 'draft', card: 0 });
  });

  test('keep every action, as it was received', () => {
    const actions = [named('ActionPass', { extra: 1 }), named('ActionCommerce')];
    const offers = readOffers('MAIN', actions);
    actions.forEach((action, index) => expect(offers[index].action).toBe(action));
  });
});

describe('the rules and the bot', () => {
  test.each(WHOLE)('in %s read %j', (phase, action, move) => {
    expect(readOwnOffers(phase, [action])).toEqual([{ ...move, action }]);
  });

  test.each(FOREIGN)('in %s make nothing of %j', (phase, action, { kind }) => {
    expect(() => readOwnMove(phase, action, [kind])).toThrow();
  });

  test('take no move of a kind that they did not expect', () => {
    expect(() => readOwnMove('MAIN', named('ActionPass'), ['play'])).toThrow('is not one of play');
  });
});
