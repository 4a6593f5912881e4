import { at } from '../../../catalogue/lists';
import { type MegawattMove, readMove } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import { FUELS, type MegawattAction, type MegawattState } from '../../../protocol/megawatt';
import { isEqual } from '../../../protocol/patch';
import { myPosition } from '../../frame/players';
import {
  type Aim,
  firstOnTheWay,
  type Guide,
  type Press,
  sending,
  stepping,
  steppingAll,
} from '../../lighting/guide';
import { biddingOf } from '../AuctionPanel/bids';
import { cheapestOf } from '../BuyResourcesPanel/baskets';
import { bestOf, nearestTo, plantsIn, runOf, runsOf } from '../ConsumptionPanel/runs';
import { allowed } from '../view';
import { Summary } from './Summary';

type PowerAim = Aim<MegawattState, MegawattAction>;

function bidding(aim: PowerAim, bid: OfKind<MegawattMove, 'open' | 'raise'>): Press[] {
  const { plant, range, amount } = biddingOf(aim.state, aim.actions, aim.draft('bid', {}));
  if (plant !== bid.plant || !range) return [`plant:${bid.plant}`];
  if (amount === bid.amount) return [sending(range.actionFor(amount))];
  const isShorterFrom = (end: number): boolean =>
    1 + Math.abs(bid.amount - end) < Math.abs(bid.amount - amount);
  if (isShorterFrom(range.lowest)) return ['min'];
  return isShorterFrom(range.highest) ? ['max'] : stepping('bid', amount, bid.amount);
}

function shopping(aim: PowerAim, { basket }: OfKind<MegawattMove, 'buyFuel'>): Press[] {
  const offers = allowed('BUY_RESOURCES', aim.actions, 'buyFuel');
  return steppingAll(FUELS, at(offers, aim.draft('basket', cheapestOf(offers))).basket, basket);
}

/** The phone lists each way to run a plant. On the table, the plant itself is a switch. */
function firing(aim: PowerAim): Press[] {
  const offers = allowed('CONSUMPTION', aim.actions, 'power');
  return firstOnTheWay(
    aim.draft('runs', bestOf(offers, myPosition(aim)?.cities.length)),
    (index) => at(offers, index).action.offerId === aim.action.offerId,
    (index) =>
      plantsIn(offers).flatMap((plant) => {
        const chosen = at(offers, index);
        const runs = runsOf(offers, plant);
        const choices = runs.map((run, position): [string, number | undefined] => [
          `run:${plant}:${position}`,
          nearestTo(chosen, offers, (offer) => isEqual(runOf(offer, plant), run)),
        ]);
        if (!aim.isWide) return choices;
        const mixes = choices.filter((_choice, position) => runs[position]);
        const isOn = !!runOf(chosen, plant);
        return [
          [`plant:${plant}`, nearestTo(chosen, offers, (offer) => !runOf(offer, plant) === isOn)],
          ...(mixes.length > 1 ? mixes : []),
        ];
      }),
  );
}

function nextPresses(aim: PowerAim): Press[] {
  const move = readMove(aim.state.state, aim.action);
  const send = sending(aim.action);
  switch (move.kind) {
    case 'open':
    case 'raise':
      return bidding(aim, move);
    case 'scrap':
      return [send, `plant:${move.plant}`];
    case 'buyFuel':
      return [send, ...shopping(aim, move)];
    case 'build':
      return [send, `city:${move.cities[0]}`];
    case 'power':
      return [send, ...firing(aim)];
    case 'pass':
    case 'fold':
    case 'stopBuilding':
      return [send];
  }
}

export const guide: Guide<MegawattState, MegawattAction> = { readMove, nextPresses, Summary };
