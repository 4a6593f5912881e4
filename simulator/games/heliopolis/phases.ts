import type { HeliopolisPhase } from '../../../src/protocol/heliopolis';
import { barrackOffers, constructionOffers } from './building';
import { faithOffers, productionOffers, rubyOffers, theftOffers } from './gathering';
import { horseOffers, mainOffers, teleportOffers } from './moving';
import { rewardOffers, sacrificeOffers } from './sacrifice';
import type { Offers } from './state';
import { marketOffers, pickOffers, startOffers } from './trading';

export const OFFERS: Record<HeliopolisPhase, Offers> = {
  MAIN_STATE: mainOffers,
  FAITH_STATE: faithOffers,
  PRODUCTION_STATE: productionOffers,
  THEFT_STATE: theftOffers,
  TELEPORT_STATE: teleportOffers,
  RUBY_STATE: rubyOffers,
  HORSE_BACK_RIDING_STATE: horseOffers,
  CHOOSE_SACRIFICE_GAINS_STATE: rewardOffers,
  CONSTRUCTION_STATE: constructionOffers,
  MARKET_STATE: marketOffers,
  BARRACK_STATE: barrackOffers,
  PICK_FROM_RIVER: pickOffers,
  SACRIFICE_STATE: sacrificeOffers,
  START_STATE: startOffers,
};
