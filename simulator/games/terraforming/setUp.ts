import { withDefaults } from '../../../src/catalogue/options';
import { cardsInPlay } from '../../../src/catalogue/terraforming/boxes';
import { BEGINNER } from '../../../src/catalogue/terraforming/corporations';
import { SCALES, STARTING_RATING } from '../../../src/catalogue/terraforming/figures';
import { OPTIONS } from '../../../src/catalogue/terraforming/options';
import type { TableOptions } from '../../../src/protocol/options';
import type { Goods } from '../../../src/protocol/terraforming';
import { nextInteger, type Random, shuffled } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import { neutralTiles, SOLO_RATING } from './solo';
import { startingProduction, type Terraforming } from './state';

const DEALT = { corporations: 2, preludes: 4, projects: 10 };

function goodsAt(level: number): Goods {
  return { money: level, steel: level, titanium: level, plant: level, energy: level, heat: level };
}

export function setUp(
  players: PlayerIdentity[],
  random: Random,
  given?: TableOptions,
): Terraforming {
  const options = withDefaults(OPTIONS, given);
  const isSolo = players.length === 1;
  const cards = cardsInPlay(options);
  const deck = shuffled(random, cards.projects);
  const corporations = shuffled(random, cards.corporations);
  const preludeDeck = shuffled(random, cards.preludes);
  const first = nextInteger(random, players.length);
  return {
    options,
    players: players.map((identity) => ({
      ...identity,
      choosing: 'CORPO_CHOICE',
      corporations: [
        ...corporations.splice(0, DEALT.corporations),
        ...(options.beginner ? [BEGINNER.id] : []),
      ],
      preludes: preludeDeck.splice(0, DEALT.preludes),
      packet: [],
      drafted: deck.splice(0, DEALT.projects),
      hand: [],
      played: [],
      tags: {},
      rating: isSolo ? SOLO_RATING : STARTING_RATING,
      stock: goodsAt(0),
      production: goodsAt(startingProduction(options)),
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
    tiles: isSolo ? neutralTiles(options.map, random) : {},
    claims: {},
    colonies: {},
    milestones: {},
    awards: {},
    deck,
    discards: [],
    preludeDeck,
  };
}
