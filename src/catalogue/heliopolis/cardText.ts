import type { ActionCard, BuildingCard, CardFacts, Errand, Holding } from './cards';
import { LONGEST_RIDE, THEFT_SIZE } from './figures';
import { describeGoods } from './goods';
import { CASE_NAMES } from './track';

const ERRANDS: Record<Errand, string> = {
  FAITH_STATE: 'Priez comme au Temple.',
  PRODUCTION_STATE: 'Produisez là où vous êtes.',
  THEFT_STATE: `Volez jusqu’à ${THEFT_SIZE} unités d’une ressource.`,
  TELEPORT_STATE: 'Au lieu d’avancer, allez à la prochaine case du type choisi, hors Départ.',
  RUBY_STATE: 'Achetez un rubis, au prix habituel.',
  HORSE_BACK_RIDING_STATE: `Votre déplacement va de 1 à ${LONGEST_RIDE} cases.`,
  CONSTRUCTION_STATE: 'Construisez un bâtiment, à son prix.',
  MARKET_STATE: 'Achetez ou vendez comme au Marché.',
  BARRACK_STATE: 'Bâtissez une caserne, au prix habituel.',
  PICK_FROM_RIVER: 'Prenez une carte de la rivière.',
  SACRIFICE_STATE: 'Faites un sacrifice.',
};

const HOLDINGS: Record<Holding, string> = {
  RUBY: 'rubis',
  FAITH: 'foi',
  BARRACKS: 'caserne',
  BUILDINGS: 'bâtiment',
};

function actionText({ cost, gain, opens }: ActionCard): string {
  return [
    cost && `Payez ${describeGoods(cost)}.`,
    gain && `Gagnez ${describeGoods(gain)}.`,
    opens && ERRANDS[opens],
  ]
    .filter(Boolean)
    .join(' ');
}

function buildingText({ income, bonus }: BuildingCard): string {
  if (income)
    return `À chaque arrêt sur ${CASE_NAMES[income.at]}\u00A0: ${describeGoods(income.gain)}.`;
  if (!bonus) return 'Un monument, pour la gloire.';
  const unit = bonus.every === 1 ? 'par' : `pour ${bonus.every}`;
  return `À la fin : 1 point ${unit} ${HOLDINGS[bonus.per]}.`;
}

/** What a card does, written from its data. */
export function cardText(card: CardFacts): string {
  return card.kind === 'action' ? actionText(card) : buildingText(card);
}
