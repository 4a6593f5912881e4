import { say } from '../../../src/catalogue/megawatt/phrases';
import { note } from '../../engine/journal';
import { shuffled } from '../../engine/random';
import { type Megawatt, mostCities, STEP_3_CARD } from './state';

const AVAILABLE_BEFORE_STEP_3 = 4;

export function availablePlants(state: Megawatt): number[] {
  return state.step === 3 ? state.market : state.market.slice(0, AVAILABLE_BEFORE_STEP_3);
}

function scrapLowest(draft: Megawatt): void {
  const plant = draft.market.shift();
  if (plant === undefined) return;
  draft.scrapped.push(plant);
  note(draft, null, say('plantLeaves', { plant }));
}

export function replaceLowest(draft: Megawatt): void {
  scrapLowest(draft);
  drawPlant(draft);
}

/** Step 2 scraps the lowest plant, once in a game. */
export function scrapForStep2(draft: Megawatt): void {
  if (draft.step2Scrapped) return;
  draft.step2Scrapped = true;
  replaceLowest(draft);
}

/** The Step 3 card leaves with the lowest plant, and neither is replaced. */
export function removeStep3Card(draft: Megawatt): void {
  draft.step3Card = 'out';
  scrapForStep2(draft);
  scrapLowest(draft);
}

export function scrapOutdated(draft: Megawatt): void {
  if ((draft.market[0] ?? Infinity) <= mostCities(draft)) replaceLowest(draft);
}

export function drawPlant(draft: Megawatt): void {
  const card = draft.pile.shift();
  if (card === STEP_3_CARD) {
    draft.pile = shuffled(draft.random, draft.pile);
    note(draft, null, say('step3Drawn'));
    if (draft.phase === 'AUCTION') draft.step3Card = 'inMarket';
    else removeStep3Card(draft);
  } else if (card !== undefined) {
    draft.market = [...draft.market, card].sort((a, b) => a - b);
  }
  scrapOutdated(draft);
}

export function renewMarket(draft: Megawatt): void {
  if (draft.step === 3) {
    scrapLowest(draft);
  } else {
    draft.pile.push(...draft.market.splice(-1));
  }
  drawPlant(draft);
}
