import { range } from '../../../../src/catalogue/lists';
import { figuresFor, incomeFor, STARTING_MONEY } from '../../../../src/catalogue/megawatt/figures';
import { nextFraction, nextInteger, type Random, shuffled } from '../../../engine/random';
import { isForBeginners, type Megawatt, playerAt, STEP_3_CARD } from '../state';
import { capacityOf } from './runs';

/** How far a plant may be from the highest, and still be taken for one that went under the pile. */
const DOUBT = 12;
/** The most that a rival is thought to keep from one round to the next. */
const MOST_SAVED = 30;

/** A guess at a fortune from the income that made it, and from what the round has cost so far. */
function guessedMoney(state: Megawatt, seat: number): number {
  const { cities, plants, done } = playerAt(state, seat);
  const income =
    state.round === 1 ? STARTING_MONEY : incomeFor(Math.min(cities.length, capacityOf(plants)));
  const isToAct = state.queue.includes(seat);
  switch (state.phase) {
    case 'BUY_RESOURCES':
      return Math.round(income * (isToAct ? 0.8 : 0.65));
    case 'BUY_HOUSE':
      return isToAct ? Math.round(income * 0.65) : 0;
    case 'CONSUMPTION':
      return isToAct ? 0 : income;
    default:
      return Math.max(0, income - (done === 'bought' ? (plants.at(-1) ?? 0) : 0));
  }
}

/** A seat's money, as the others reckon it. */
export function apparentMoney(state: Megawatt, seat: number): number {
  if (state.options.money === 'open') return playerAt(state, seat).money;
  return guessedMoney(state, seat) + MOST_SAVED / 2;
}

const hidesMoney = (state: Megawatt): boolean => state.options.money === 'hidden';

/** The pile and the plants removed at set-up are one stock of unseen plants, here put in order. */
export function conceal(draft: Megawatt, seat: number): void {
  const { removedPlants } = figuresFor(draft.players.length);
  const unseen = [...draft.pile, ...draft.scrapped.slice(0, removedPlants)].sort((a, b) => a - b);
  draft.pile = unseen.splice(0, draft.pile.length);
  draft.scrapped = unseen;
  draft.players.forEach((player, other) => {
    if (other !== seat && hidesMoney(draft)) player.money = 0;
  });
}

/** Each round has put the market's highest plant under the pile, below the Step 3 card. */
function imaginePile(draft: Megawatt, random: Random): void {
  const size = draft.pile.length;
  const highestFirst = [...draft.pile, ...draft.scrapped]
    .filter((plant) => plant !== STEP_3_CARD)
    .map((plant) => ({ plant, height: plant + DOUBT * nextFraction(random) }))
    .sort((a, b) => b.height - a.height)
    .map(({ plant }) => plant);
  const divider = draft.step3Card === 'inPile' && !isForBeginners(draft) ? [STEP_3_CARD] : [];
  const room = size - divider.length;
  const buried = draft.step3Card === 'inPile' ? Math.min(room, draft.round - 1) : room;
  const below = shuffled(random, highestFirst.splice(0, buried));
  const others = shuffled(random, highestFirst);
  draft.pile = [...others.splice(0, room - buried), ...divider, ...below];
  draft.scrapped = others;
}

export function imagine(draft: Megawatt, seat: number, random: Random): void {
  imaginePile(draft, random);
  if (!hidesMoney(draft)) return;
  for (const other of range(draft.players.length).toSpliced(seat, 1)) {
    const saved = draft.round === 1 ? 0 : nextInteger(random, MOST_SAVED);
    const bid = draft.auction?.bids[other] ?? 0;
    playerAt(draft, other).money = Math.max(bid, guessedMoney(draft, other) + saved);
  }
}
