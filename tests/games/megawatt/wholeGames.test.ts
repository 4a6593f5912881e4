import { deepStrictEqual, ok } from 'node:assert';
import { shuffled } from '../../../simulator/engine/random';
import { megawatt } from '../../../simulator/games/megawatt/rules';
import { STEP_3_CARD } from '../../../simulator/games/megawatt/state';
import { sum } from '../../../src/catalogue/lists';
import { figuresFor } from '../../../src/catalogue/megawatt/figures';
import { fitsIn, FUEL_SLOTS, storageOf } from '../../../src/catalogue/megawatt/fuel';
import { PLANTS } from '../../../src/catalogue/megawatt/plants';
import { FUELS } from '../../../src/protocol/megawatt';
import { describeWholeGames } from '../../support/botGames';
import { checkOwnOffersOnly, checkSameView, withPilesMixed } from '../../support/secrets';

const FRENCH_PLANTS = PLANTS.map((plant) => plant.price).filter((price) => price !== 13);

describeWholeGames(megawatt, {
  roundCap: 40,

  checkLaws({ players, market, pile, scrapped, fuelMarket, houses, step, phase, options }) {
    const plants = [...market, ...pile, ...scrapped, ...players.flatMap((player) => player.plants)];
    deepStrictEqual(
      plants.filter((plant) => plant !== STEP_3_CARD).sort((a, b) => a - b),
      FRENCH_PLANTS,
    );
    for (const fuel of FUELS) {
      const stocks = [fuelMarket[fuel], ...players.map((player) => player.fuel[fuel])];
      ok(Math.min(...stocks) >= 0 && sum(stocks) <= FUEL_SLOTS[fuel].length, `${fuel}: ${stocks}`);
    }
    const plantLimit = figuresFor(players.length).plantLimit + (phase === 'REMOVE_PLANT' ? 1 : 0);
    players.forEach((player, seat) => {
      ok(player.money >= 0 && player.plants.length <= plantLimit);
      ok(fitsIn(storageOf(player.plants), player.fuel));
      ok(market.every((plant) => plant > player.cities.length));
      deepStrictEqual(
        player.cities.toSorted(),
        Object.keys(houses)
          .filter((city) => houses[city].includes(seat))
          .sort(),
      );
    });
    ok(Object.values(houses).every((seats) => seats.length <= step));
    if (options.length === 'beginner')
      ok(step === 1 && players.every(({ cities }) => cities.length <= 7));
    ok(market.length <= (step === 3 ? 6 : 8));
  },

  redeal(state, seat, random) {
    const redealt = withPilesMixed(state, random, ({ pile }) => [[pile]]);
    // Any plant of the pile could be one of those removed at set-up.
    const { pile, scrapped, players } = redealt;
    const removed = scrapped.splice(0, figuresFor(players.length).removedPlants);
    const unseen = shuffled(random, [...removed, ...pile.filter((card) => card !== STEP_3_CARD)]);
    redealt.pile = pile.map((card) => (card === STEP_3_CARD ? card : unseen.pop()!));
    scrapped.unshift(...unseen);
    // A rival may be as poor as their last bid allows.
    if (state.options.money === 'hidden')
      redealt.players.forEach((player, other) => {
        if (other !== seat) player.money = state.auction?.bids[other] ?? 0;
      });
    return redealt;
  },

  checkSecrets(state, viewer, sent) {
    // Another pile, another generator and other hidden fortunes must look exactly the same.
    const isHidden = state.options.money === 'hidden' && state.phase !== 'GAME_OVER';
    const reshuffled = {
      ...state,
      pile: state.pile.map(() => 13),
      scrapped: [],
      players: state.players.map((player, seat) =>
        isHidden && seat !== viewer ? { ...player, money: player.money + 1 } : player,
      ),
      random: state.random.toReversed(),
    };
    checkSameView(megawatt, state, reshuffled, viewer);
    checkOwnOffersOnly(state, viewer, sent);
    ok(!isHidden || sent.log!.every(({ phrase }) => phrase!.key !== 'cannotRaise'));
  },
});
