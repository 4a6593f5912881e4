import { figuresFor } from '../../../src/catalogue/megawatt/figures';
import { cityName } from '../../../src/catalogue/megawatt/france';
import { buildingPrices } from '../../../src/catalogue/megawatt/network';
import { note, say } from '../../engine/journal';
import { isNextInQueue, type Phase } from './phase';
import { scrapOutdated } from './plantMarket';
import { finishTurn } from './round';
import { type Megawatt, playerAt } from './state';

const CLASS = 'action.buyHouse.ActionBuyHouse';

/** Warns those who have yet to build, when the first network reaches the size that ends the game. */
function announceEnd(draft: Megawatt, seat: number): void {
  const { endCities } = figuresFor(draft.players.length);
  const ending = draft.players.filter(({ cities }) => cities.length >= endCities);
  if (ending.length > 1 || playerAt(draft, seat).cities.length !== endCities) return;
  note(
    draft,
    seat,
    say`atteint ${`${endCities} villes`} : la partie finit après ces constructions`,
    {
      targets: draft.queue.filter((other) => other !== seat),
    },
  );
}

export const buyHousePhase: Phase = {
  isAwaited: isNextInQueue,

  // One city a move, so that each joins the network before the next is priced.
  offers(state, seat) {
    const { cities, money } = playerAt(state, seat);
    const affordable = [...buildingPrices(state, cities)].filter(([, price]) => price <= money);
    return [
      ...affordable.map(([city, price]) => ({ class: CLASS, cities: [city], price })),
      { class: CLASS, cities: [], price: 0 },
    ];
  },

  play(draft, seat, { cities = [], price = 0 }) {
    const [city] = cities.map(String);
    if (city === undefined) {
      note(draft, seat, say`a fini de construire`);
      finishTurn(draft, seat);
      return undefined;
    }
    const player = playerAt(draft, seat);
    player.money -= price;
    player.cities.push(city);
    (draft.houses[city] ??= []).push(seat);
    note(draft, seat, say`construit à ${cityName(city)} pour ${`${price} Elektro`}`);
    announceEnd(draft, seat);
    scrapOutdated(draft);
    return undefined;
  },
};
