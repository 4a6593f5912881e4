import { PROJECTS } from '../../../src/catalogue/terraforming/cards';
import { CORPORATIONS } from '../../../src/catalogue/terraforming/corporations';
import { SCALES, STARTING_RATING } from '../../../src/catalogue/terraforming/figures';
import { PRELUDES } from '../../../src/catalogue/terraforming/preludes';
import type { Card } from '../../../src/catalogue/terraforming/vocabulary';
import { nextInteger, type Random, shuffled } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import type { Terraforming } from './state';

const DEALT = { corporations: 2, preludes: 4, projects: 10 };
const NOTHING = { money: 0, steel: 0, titanium: 0, plant: 0, energy: 0, heat: 0 };

export function setUp(players: PlayerIdentity[], random: Random): Terraforming {
  const pile = (cards: Card[]): string[] =>
    shuffled(
      random,
      cards.map(({ id }) => id),
    );
  const [deck, corporations, preludeDeck] = [pile(PROJECTS), pile(CORPORATIONS), pile(PRELUDES)];
  const first = nextInteger(random, players.length);
  return {
    players: players.map((identity) => ({
      ...identity,
      choosing: 'CORPO_CHOICE',
      corporations: corporations.splice(0, DEALT.corporations),
      preludes: preludeDeck.splice(0, DEALT.preludes),
      packet: [],
      drafted: deck.splice(0, DEALT.projects),
      hand: [],
      played: [],
      tags: {},
      rating: STARTING_RATING,
      stock: { ...NOTHING },
      production: { ...NOTHING },
      passed: false,
      hasRaisedRating: false,
      owesFirstAction: false,
      resourcesStored: 0,
    })),
    random,
    journal: [],
    generation: 1,
    stage: 'opening',
    first,
    active: first,
    actionsTaken: 0,
    tasks: [],
    parameters: { temperature: SCALES.temperature.min, oxygen: 0, oceans: 0, venus: 0 },
    tiles: {},
    claims: {},
    colonies: {},
    milestones: {},
    awards: {},
    deck,
    discards: [],
    preludeDeck,
  };
}
