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
  name: string;
  god: God;
  cost?: Goods;
  gain?: Goods;
  opens?: Errand;
}

export interface BuildingCard {
  kind: 'building';
  name: string;
  god: God;
  cost: Goods;
  points: number;
  /** Gained each time its owner stops on a case of this type. */
  income?: { at: CaseType; gain: Goods };
  /** At the end, one point for every so many of a holding. */
  bonus?: { per: Holding; every: number };
}

export type CardFacts = ActionCard | BuildingCard;

function action(
  name: string,
  god: God,
  effect: Omit<ActionCard, 'kind' | 'name' | 'god'>,
): ActionCard {
  return { kind: 'action', name, god, ...effect };
}

function building(
  name: string,
  god: God,
  cost: Goods,
  points: number,
  perk: Pick<BuildingCard, 'income' | 'bonus'> = {},
): BuildingCard {
  return { kind: 'building', name, god, cost, points, ...perk };
}

const on = (at: CaseType, gain: Goods): Pick<BuildingCard, 'income'> => ({ income: { at, gain } });
const per = (holding: Holding, every = 1): Pick<BuildingCard, 'bonus'> => ({
  bonus: { per: holding, every },
});

// prettier-ignore
export const CARDS = {
  fondeur: action('Fondeur', 'anubis', { gain: { BRONZE: 3 } }),
  joaillier: action('Joaillier', 'anubis', { opens: 'RUBY_STATE' }),
  embaumeur: action('Embaumeur', 'anubis', { opens: 'SACRIFICE_STATE' }),
  passage: action('Passage', 'anubis', { opens: 'TELEPORT_STATE' }),
  pesee: action('Pesée', 'anubis', { cost: { GOLD: 5 }, gain: { POINTS: 4 } }),
  architecte: action('Architecte', 'anubis', { opens: 'CONSTRUCTION_STATE' }),
  caravane: action('Caravane', 'bastet', { gain: { WOOD: 3 } }),
  scarabee: action('Scarabée', 'bastet', { gain: { GOLD: 5 } }),
  negoce: action('Négoce', 'bastet', { opens: 'MARKET_STATE' }),
  peche: action('Pêche', 'bastet', { gain: { GOLD: 1 }, opens: 'PICK_FROM_RIVER' }),
  moisson: action('Moisson', 'bastet', { opens: 'PRODUCTION_STATE' }),
  fete: action('Fête', 'bastet', { cost: { PAPYRUS: 2 }, gain: { GOLD: 4, POINTS: 2 } }),
  priere: action('Prière', 'horus', { gain: { FAITH: 2 } }),
  procession: action('Procession', 'horus', { opens: 'FAITH_STATE' }),
  coursier: action('Coursier', 'horus', { gain: { GOLD: 2 }, opens: 'HORSE_BACK_RIDING_STATE' }),
  scribe: action('Scribe', 'horus', { cost: { PAPYRUS: 1 }, gain: { CARD: 2 } }),
  ibis: action('Ibis', 'horus', { gain: { PAPYRUS: 1 }, opens: 'PICK_FROM_RIVER' }),
  macon: action('Maçon', 'horus', { gain: { WOOD: 1 }, opens: 'CONSTRUCTION_STATE' }),
  felouque: action('Felouque', 'apophis', { gain: { PAPYRUS: 3 } }),
  pillard: action('Pillard', 'apophis', { opens: 'THEFT_STATE' }),
  khamsin: action('Khamsin', 'apophis', { opens: 'TELEPORT_STATE' }),
  char: action('Char', 'apophis', { gain: { FER: 1 }, opens: 'HORSE_BACK_RIDING_STATE' }),
  garnison: action('Garnison', 'apophis', { opens: 'BARRACK_STATE' }),
  butin: action('Butin', 'apophis', { gain: { FER: 3 } }),

  sphinx: building('Sphinx', 'anubis', { WOOD: 2, BRONZE: 2 }, 3, on('MARKET', { GOLD: 2 })),
  obelisque: building('Obélisque', 'anubis', { WOOD: 2 }, 2, on('PROD', { BRONZE: 1 })),
  mastaba: building('Mastaba', 'anubis', { WOOD: 2, PAPYRUS: 1 }, 3, on('SACRIFICE', { POINTS: 2 })),
  tresor: building('Trésor', 'anubis', { FER: 2, BRONZE: 2 }, 2, per('RUBY')),
  necropole: building('Nécropole', 'anubis', { PAPYRUS: 3, BRONZE: 2 }, 7),
  pyramide: building('Pyramide', 'anubis', { GOLD: 5, WOOD: 4, FER: 2 }, 11),
  grenier: building('Grenier', 'bastet', { WOOD: 2 }, 2, on('PROD', { GOLD: 2 })),
  bazar: building('Bazar', 'bastet', { WOOD: 1, PAPYRUS: 2 }, 2, on('MARKET', { POINTS: 1 })),
  oasis: building('Oasis', 'bastet', { GOLD: 4 }, 2, on('PROD', { PAPYRUS: 1 })),
  port: building('Port', 'bastet', { WOOD: 3 }, 3, on('START', { POINTS: 3 })),
  jardins: building('Jardins', 'bastet', { GOLD: 3, PAPYRUS: 3 }, 6),
  palais: building('Palais', 'bastet', { GOLD: 4, WOOD: 2, PAPYRUS: 2 }, 3, per('BUILDINGS')),
  temple: building('Temple', 'horus', { WOOD: 2, PAPYRUS: 2 }, 4, on('TEMPLE', { FAITH: 1 })),
  sanctuaire: building('Sanctuaire', 'horus', { PAPYRUS: 3, BRONZE: 1 }, 2, per('FAITH', 4)),
  archives: building('Archives', 'horus', { PAPYRUS: 3 }, 3, on('TEMPLE', { CARD: 1 })),
  cadran: building('Cadran', 'horus', { BRONZE: 2 }, 3, on('ECLIPSE', { FAITH: 2 })),
  colonnade: building('Colonnade', 'horus', { WOOD: 2, FER: 1 }, 2, on('CONSTRUCTION', { POINTS: 1 })),
  colosse: building('Colosse', 'horus', { GOLD: 4, FER: 2, BRONZE: 2 }, 9),
  forge: building('Forge', 'apophis', { WOOD: 2, BRONZE: 1 }, 2, on('PROD', { FER: 1 })),
  citadelle: building('Citadelle', 'apophis', { WOOD: 2, FER: 2 }, 2, per('BARRACKS')),
  carriere: building('Carrière', 'apophis', { FER: 2 }, 2, on('CONSTRUCTION', { WOOD: 2 })),
  mine: building('Mine', 'apophis', { WOOD: 2, FER: 1 }, 3, on('RUBY', { BRONZE: 2 })),
  ecuries: building('Écuries', 'apophis', { WOOD: 1, PAPYRUS: 1 }, 3, on('REPLAY', { GOLD: 4 })),
  vigie: building('Vigie', 'apophis', { GOLD: 2, FER: 1 }, 3, on('BARRACKS', { WOOD: 2 })),
} satisfies Record<string, CardFacts>;

export type CardId = keyof typeof CARDS;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

export const COPIES: Record<CardFacts['kind'], number> = { action: 3, building: 2 };
export const DECK = CARD_IDS.flatMap((id) => Array<CardId>(COPIES[CARDS[id].kind]).fill(id));

export function isCardId(id: Id | undefined): id is CardId {
  return id !== undefined && Object.hasOwn(CARDS, id);
}

export function findCard(id: Id | undefined): CardFacts | undefined {
  return isCardId(id) ? CARDS[id] : undefined;
}

export function cardName(id: Id): string {
  return findCard(id)?.name ?? String(id);
}

export function countSymbols(cards: readonly Id[]): Record<God, number> {
  const counts = { anubis: 0, bastet: 0, horus: 0, apophis: 0 };
  for (const id of cards) {
    if (isCardId(id)) counts[CARDS[id].god] += 1;
  }
  return counts;
}
