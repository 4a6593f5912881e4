/** Where a seat stands in each milestone and award. */
import { sum } from '../../../src/catalogue/lists';
import { type Goals, goalsInPlay } from '../../../src/catalogue/terraforming/boxes';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import {
  type AwardId,
  COSTLY_PROJECT,
  type MilestoneId,
} from '../../../src/catalogue/terraforming/figures';
import { type Card, type Tag, TAGS } from '../../../src/catalogue/terraforming/vocabulary';
import { estateOf, floatersOf, tagCount, tilesAround } from './counts';
import { isSolo, type Player, playerAt, startingProduction, type Terraforming } from './state';

type Measure = (player: Player, state: Terraforming, seat: number) => number;

const tags =
  (...counted: Tag[]): Measure =>
  (player) =>
    sum(counted.map((tag) => tagCount(player, tag)));

/** Green and blue cards. */
const projects =
  (test: (card: Card) => unknown = () => true): Measure =>
  ({ played }) =>
    played
      .map(({ id }) => cardOf(id))
      .filter((card) => (card.kind === 'green' || card.kind === 'blue') && test(card)).length;

const tiles =
  (test: (cell: string, state: Terraforming) => boolean): Measure =>
  (_player, state, seat) =>
    Object.entries(state.tiles).filter(([cell, { owner }]) => owner === seat && test(cell, state))
      .length;

const tilesFromRow = (row: string): Measure => tiles((cell) => cell >= row);
const forests: Measure = (_player, state, seat) => estateOf(state, seat).forests;
const rating: Measure = (player) => player.rating;

const differentTags: Measure = (player, { options }) => {
  const kinds = TAGS.filter(
    (tag) => tag !== 'wild' && tag !== 'event' && (tag !== 'venus' || options.venus),
  );
  const held = kinds.filter((tag) => tagCount(player, tag) > 0);
  return Math.min(kinds.length, held.length + tagCount(player, 'wild'));
};

/** A wild tag counts for a milestone, and never for an award. */
const MEASURES: Record<MilestoneId | AwardId, Measure> = {
  TERRAFORMEUR: rating,
  MAIRE: (_player, state, seat) => estateOf(state, seat).cities,
  JARDINIER: forests,
  CONSTRUCTEUR: tags('building', 'wild'),
  PLANIFICATEUR: ({ hand }) => hand.length,
  PROPRIETAIRE: (_player, state, seat) => estateOf(state, seat).tiles,
  BANQUIER: ({ production }) => production.money,
  SCIENTIFIQUE: tags('science'),
  THERMALISTE: ({ stock }) => stock.heat,
  MINEUR: ({ stock }) => stock.steel + stock.titanium,

  AERONAUTE: floatersOf,
  VENUPHILE: tags('venus'),

  DIVERSIFICATEUR: differentTags,
  TACTICIEN: projects(({ requires }) => requires),
  EXPLORATEUR: tilesFromRow('H'),
  ENERGETICIEN: ({ production }) => production.energy,
  PIONNIER: tags('jovian', 'wild'),
  CULTIVATEUR: forests,
  MAGNAT: projects(({ kind }) => kind === 'green'),
  BARON_SPATIAL: tags('space'),
  EXCENTRIQUE: ({ played }) => sum(played.map(({ resources = 0 }) => resources)),
  ENTREPRENEUR: tags('building'),

  GENERALISTE: ({ production }, { options }) =>
    Object.values(production).filter((level) => level > startingProduction(options)).length,
  SPECIALISTE: ({ production }) => Math.max(...Object.values(production)),
  ECOLOGISTE: tags('plant', 'microbe', 'animal', 'wild'),
  NABAB: projects(),
  LEGENDE: tags('event'),
  CELEBRITE: projects(({ cost }) => cost >= COSTLY_PROJECT),
  INDUSTRIEL: ({ stock }) => stock.steel + stock.energy,
  COLON_DU_SUD: tilesFromRow('F'),
  PROMOTEUR: tiles((cell, state) => tilesAround(state, cell).some(({ type }) => type === 'OCEAN')),
  BIENFAITEUR: rating,
};

export function measureOf(state: Terraforming, seat: number, id: MilestoneId | AwardId): number {
  return MEASURES[id](playerAt(state, seat), state, seat);
}

export function goalsOf(state: Terraforming): Goals {
  return isSolo(state) ? { milestones: [], awards: [] } : goalsInPlay(state.options);
}
