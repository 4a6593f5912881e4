import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { UNPLAYABLE_PRELUDE_REFUND } from '../../../src/catalogue/terraforming/figures';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { cardPlayOf } from '../../../src/catalogue/terraforming/traits';
import { type Card, entriesOf } from '../../../src/catalogue/terraforming/vocabulary';
import { clone } from '../../engine/draft';
import { note } from '../../engine/journal';
import { amountOf } from './counts';
import { changeProduction } from './holdings';
import { type Obstacle, obstacleTo } from './obstacles';
import { layDown, resolveCard } from './playCard';
import { playerAt, type Terraforming } from './state';
import { plantsFromTags } from './windfalls';

/** The position that a card played through a prelude finds: its tags and production are there. */
function withPrelude(state: Terraforming, seat: number, prelude: Card): Terraforming {
  const origin = { seat, source: prelude.id };
  const player = clone(playerAt(state, seat));
  player.stock.plant += plantsFromTags(state, origin);
  layDown(player, prelude);
  for (const effect of prelude.effects ?? []) {
    if (effect.kind !== 'production') continue;
    for (const [resource, amount] of entriesOf(effect.change))
      changeProduction(player, resource, amountOf(state, origin, amount));
  }
  return { ...state, players: state.players.with(seat, player) };
}

/** Why a prelude cannot be played now. Undefined when it can. */
export function preludeObstacle(state: Terraforming, seat: number, id: string): Obstacle {
  const prelude = cardOf(id);
  const origin = { seat, source: id };
  const cardPlay = cardPlayOf(prelude);
  return cardPlay
    ? obstacleTo(withPrelude(state, seat, prelude), origin, [cardPlay])
    : obstacleTo(state, origin, prelude.effects ?? []);
}

export function playPrelude(draft: Terraforming, seat: number, id: string): void {
  const player = playerAt(draft, seat);
  const card = cardOf(id);
  const obstacle = preludeObstacle(draft, seat, id);
  if (obstacle) {
    const refund = UNPLAYABLE_PRELUDE_REFUND;
    player.stock.money += refund;
    note(draft, seat, say('losesPrelude', { card: id, aside: obstacle, refund }), { card: id });
    return;
  }
  note(draft, seat, say('playsPrelude', { card: id }), { card: id });
  layDown(player, card);
  resolveCard(draft, seat, card);
}
