import type { Id } from '../../protocol/action';
import type { CaseType, God, HeliopolisPhase } from '../../protocol/heliopolis';
import type { Goods } from './goods';

/** The decisions that an action card can open. */
export type Errand = Exclude<
  HeliopolisPhase,
  'MAIN_STATE' | 'CHOOSE_SACRIFICE_GAINS_STATE' | 'START_STATE'
>;

export type Holding = 'RUBY' | 'FAITH' | 'BARRACKS' | 'BUILDINGS';

export interface ActionCard {
  kind: 'action';
  god: God;
  cost?: Goods;
  gain?: Goods;
  opens?: Errand;
}

export interface BuildingCard {
  kind: 'building';
  god: God;
  cost: Goods;
  points: number;
  /** Gained each time its owner stops on a case of this type. */
  income?: { at: CaseType; gain: Goods };
  /** At the end, one point for every so many of a holding. */
  bonus?: { per: Holding; every: number };
}

export type CardFacts = ActionCard | BuildingCard;

function action(god: God, effect: Omit<ActionCard, 'kind' | 'god'>): ActionCard {
  return { kind: 'action', god, ...effect };
}

function building(
  god: God,
  cost: Goods,
  points: number,
  perk: Pick<BuildingCard, 'income' | 'bonus'> = {},
): BuildingCard {
  return { kind: 'building', god, cost, points, ...perk };
}

const on = (at: CaseType, gain: Goods): Pick<BuildingCard, 'income'> => ({ income: { at, gain } });
const per = (holding: Holding, every = 1): Pick<BuildingCard, 'bonus'> => ({
  bonus: { per: holding, every },
});

// prettier-ignore
export const CARDS = {
  fondeur: action('anubis', { gain: { BRONZE: 3 } }),
  joaillier: action('anubis', { opens: 'RUBY_STATE' }),
  embaumeur: action('anubis', { opens: 'SACRIFICE_STATE' }),
  passage: action('anubis', { opens: 'TELEPORT_STATE' }),
  pesee: action('anubis', { cost: { GOLD: 5 }, gain: { POINTS: 4 } }),
  architecte: action('anubis', { opens: 'CONSTRUCTION_STATE' }),
  caravane: action('bastet', { gain: { WOOD: 3 } }),
  scarabee: action('bastet', { gain: { GOLD: 5 } }),
  negoce: action('bastet', { opens: 'MARKET_STATE' }),
  peche: action('bastet', { gain: { GOLD: 1 }, opens: 'PICK_FROM_RIVER' }),
  moisson: action('bastet', { opens: 'PRODUCTION_STATE' }),
  fete: action('bastet', { cost: { PAPYRUS: 2 }, gain: { GOLD: 4, POINTS: 2 } }),
  priere: action('horus', { gain: { FAITH: 2 } }),
  procession: action('horus', { opens: 'FAITH_STATE' }),
  coursier: action('horus', { gain: { GOLD: 2 }, opens: 'HORSE_BACK_RIDING_STATE' }),
  scribe: action('horus', { cost: { PAPYRUS: 1 }, gain: { CARD: 2 } }),
  ibis: action('horus', { gain: { PAPYRUS: 1 }, opens: 'PICK_FROM_RIVER' }),
  macon: action('horus', { gain: { WOOD: 1 }, opens: 'CONSTRUCTION_STATE' }),
  felouque: action('apophis', { gain: { PAPYRUS: 3 } }),
  pillard: action('apophis', { opens: 'THEFT_STATE' }),
  khamsin: action('apophis', { opens: 'TELEPORT_STATE' }),
  char: action('apophis', { gain: { FER: 1 }, opens: 'HORSE_BACK_RIDING_STATE' }),
  garnison: action('apophis', { opens: 'BARRACK_STATE' }),
  butin: action('apophis', { gain: { FER: 3 } }),

  sphinx: building('anubis', { WOOD: 2, BRONZE: 2 }, 3, on('MARKET', { GOLD: 2 })),
  obelisque: building('anubis', { WOOD: 2 }, 2, on('PROD', { BRONZE: 1 })),
  mastaba: building('anubis', { WOOD: 2, PAPYRUS: 1 }, 3, on('SACRIFICE', { POINTS: 2 })),
  tresor: building('anubis', { FER: 2, BRONZE: 2 }, 2, per('RUBY')),
  necropole: building('anubis', { PAPYRUS: 3, BRONZE: 2 }, 7),
  pyramide: building('anubis', { GOLD: 5, WOOD: 4, FER: 2 }, 11),
  grenier: building('bastet', { WOOD: 2 }, 2, on('PROD', { GOLD: 2 })),
  bazar: building('bastet', { WOOD: 1, PAPYRUS: 2 }, 2, on('MARKET', { POINTS: 1 })),
  oasis: building('bastet', { GOLD: 4 }, 2, on('PROD', { PAPYRUS: 1 })),
  port: building('bastet', { WOOD: 3 }, 3, on('START', { POINTS: 3 })),
  jardins: building('bastet', { GOLD: 3, PAPYRUS: 3 }, 6),
  palais: building('bastet', { GOLD: 4, WOOD: 2, PAPYRUS: 2 }, 3, per('BUILDINGS')),
  temple: building('horus', { WOOD: 2, PAPYRUS: 2 }, 4, on('TEMPLE', { FAITH: 1 })),
  sanctuaire: building('horus', { PAPYRUS: 3, BRONZE: 1 }, 2, per('FAITH', 4)),
  archives: building('horus', { PAPYRUS: 3 }, 3, on('TEMPLE', { CARD: 1 })),
  cadran: building('horus', { BRONZE: 2 }, 3, on('ECLIPSE', { FAITH: 2 })),
  colonnade: building('horus', { WOOD: 2, FER: 1 }, 2, on('CONSTRUCTION', { POINTS: 1 })),
  colosse: building('horus', { GOLD: 4, FER: 2, BRONZE: 2 }, 9),
  forge: building('apophis', { WOOD: 2, BRONZE: 1 }, 2, on('PROD', { FER: 1 })),
  citadelle: building('apophis', { WOOD: 2, FER: 2 }, 2, per('BARRACKS')),
  carriere: building('apophis', { FER: 2 }, 2, on('CONSTRUCTION', { WOOD: 2 })),
  mine: building('apophis', { WOOD: 2, FER: 1 }, 3, on('RUBY', { BRONZE: 2 })),
  ecuries: building('apophis', { WOOD: 1, PAPYRUS: 1 }, 3, on('REPLAY', { GOLD: 4 })),
  vigie: building('apophis', { GOLD: 2, FER: 1 }, 3, on('BARRACKS', { WOOD: 2 })),
} satisfies Record<string, CardFacts>;

export type CardId = keyof typeof CARDS;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

export const COPIES: Record<CardFacts['kind'], number> = { action: 3, building: 2 };
export const DECK = CARD_IDS.flatMap((id) => Array<CardId>(COPIES[CARDS[id].kind]).fill(id));

export const DECK_WITHOUT_THEFT = DECK.filter((id) => id !== 'pillard');

export function isCardId(id: Id | undefined): id is CardId {
  return id !== undefined && Object.hasOwn(CARDS, id);
}

export function findCard(id: Id | undefined): CardFacts | undefined {
  return isCardId(id) ? CARDS[id] : undefined;
}

export function countSymbols(cards: readonly Id[]): Record<God, number> {
  const counts = { anubis: 0, bastet: 0, horus: 0, apophis: 0 };
  for (const id of cards) {
    if (isCardId(id)) counts[CARDS[id].god] += 1;
  }
  return counts;
}
