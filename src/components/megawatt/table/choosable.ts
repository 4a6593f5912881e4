import { at } from '../../../catalogue/lists';
import { cityName } from '../../../catalogue/megawatt/france';
import type { MegawattOffer } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import type { Consumption, Fuel, MegawattAction } from '../../../protocol/megawatt';
import { isEqual } from '../../../protocol/patch';
import { myPosition } from '../../frame/players';
import { type BidChoice, type Bidding, biddingOf } from '../AuctionPanel/bids';
import { cheapestOf, type Purchase, variationsOf } from '../BuyResourcesPanel/baskets';
import {
  bestOf,
  nearestTo,
  plantsIn,
  type Powering,
  runOf,
  runsOf,
} from '../ConsumptionPanel/runs';
import { allowed, type MegawattViewProps } from '../view';

/** The decision's drafts, as the phone's panels keep them. */
export interface Picks {
  bid: BidChoice;
  /** The plant to scrap. */
  plant: number;
  /** An index among the purchases on offer. */
  basket: number;
  /** A city's name. */
  city: string;
  /** An index among the ways to run the plants. */
  runs: number;
}

export interface Shopping {
  offers: Purchase[];
  purchase: Purchase;
  /** The `basket` that has this many of one fuel and the rest unchanged, if it is on offer. */
  withCount: (fuel: Fuel, count: number) => number | undefined;
}

interface Switch {
  run: Consumption | undefined;
  /** The `runs` that starts the plant if it is stopped, and stops it if it runs. */
  toggled: number | undefined;
  /** Each mix of fuel that runs it. */
  mixes: { run: Consumption; index: number | undefined }[];
}

export interface Firing {
  powering: Powering;
  /** Its output, capped by the viewer's cities. */
  powered: number;
  plants: Map<number, Switch>;
}

interface Among<Key, Kind extends MegawattOffer['kind']> {
  offers: Map<Key, OfKind<MegawattOffer, Kind>>;
  picked: OfKind<MegawattOffer, Kind> | undefined;
}

/** One of these at most, and none while the viewer waits. */
export interface Choosable {
  auction?: Bidding;
  scrap?: Among<number, 'scrap'>;
  fuel?: Shopping;
  build?: Among<string, 'build'> & { stop: MegawattAction | undefined };
  power?: Firing;
}

function shopping(offers: Purchase[], index = cheapestOf(offers)): Shopping | undefined {
  const purchase = offers[index];
  if (!purchase) return undefined;
  function withCount(fuel: Fuel, count: number): number | undefined {
    const offer = variationsOf(offers, at(offers, index), fuel).find(
      ({ basket }) => basket[fuel] === count,
    );
    return offer && offers.indexOf(offer);
  }
  return { offers, purchase, withCount };
}

function firing(
  offers: Powering[],
  cities: number,
  index = bestOf(offers, cities),
): Firing | undefined {
  const powering = offers[index];
  if (!powering) return undefined;
  const plants = plantsIn(offers).map((plant): [number, Switch] => {
    const run = runOf(powering, plant);
    const mixes = runsOf(offers, plant)
      .filter((mix) => mix !== undefined)
      .map((mix) => ({
        run: mix,
        index: nearestTo(powering, offers, (offer) => isEqual(runOf(offer, plant), mix)),
      }));
    const toggled = nearestTo(powering, offers, (offer) => !runOf(offer, plant) !== !run);
    return [Number(plant), { run, toggled, mixes }];
  });
  return { powering, powered: Math.min(powering.output, cities), plants: new Map(plants) };
}

/** What may be chosen on the table, given the viewer's offers and what they have picked so far. */
export function choosable(
  view: MegawattViewProps,
  actions: readonly MegawattAction[],
  picks: Partial<Picks>,
): Choosable {
  if (actions.length === 0) return {};
  switch (view.state.state) {
    case 'AUCTION':
      return { auction: biddingOf(view.state, actions, picks.bid ?? {}) };
    case 'REMOVE_PLANT': {
      const offers = allowed('REMOVE_PLANT', actions, 'scrap');
      const picked = offers.find(({ plant }) => plant === picks.plant);
      return { scrap: { offers: new Map(offers.map((offer) => [offer.plant, offer])), picked } };
    }
    case 'BUY_RESOURCES':
      return { fuel: shopping(allowed('BUY_RESOURCES', actions, 'buyFuel'), picks.basket) };
    case 'BUY_HOUSE': {
      const offers = allowed('BUY_HOUSE', actions, 'build');
      return {
        build: {
          offers: new Map(offers.map((offer) => [at(offer.cities, 0), offer])),
          picked: offers.find(({ cities }) => cityName(at(cities, 0)) === picks.city),
          stop: allowed('BUY_HOUSE', actions, 'stopBuilding')[0]?.action,
        },
      };
    }
    case 'CONSUMPTION': {
      const cities = myPosition(view)?.cities.length ?? Infinity;
      return { power: firing(allowed('CONSUMPTION', actions, 'power'), cities, picks.runs) };
    }
    default:
      return {};
  }
}
