import { range } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/sevenWonders/cards';
import { AGES } from '../../../../src/catalogue/sevenWonders/effects';
import { LEADERS } from '../../../../src/catalogue/sevenWonders/leaders';
import { type Random, shuffled } from '../../../engine/random';
import { buildableDiscards } from '../offers';
import { deckOf } from '../setUp';
import { playerAt, type SevenWonders, taskOf } from '../state';

const UNSEEN = '';

/** Stands in for an unseen card, should the guesses at what has been seen leave too few. */
const SPARE = { card: 'autel', leader: 'sappho' };

const faceDown = (ids: string[]): string[] => ids.map(() => UNSEEN);

/** A rival who has already chosen is left to choose again. */
export function conceal(draft: SevenWonders, seat: number): void {
  const shown = taskOf(draft, seat)?.kind === 'discardBuild' ? buildableDiscards(draft, seat) : [];
  draft.discard = draft.discard.map((_id, index) => shown[index] ?? UNSEEN);
  draft.decks = draft.decks.map(() => []);
  draft.leaderDeck = faceDown(draft.leaderDeck);
  draft.spent = [];
  for (const rival of draft.players.toSpliced(seat, 1)) {
    rival.hand = faceDown(rival.hand);
    rival.leaderHand = faceDown(rival.leaderHand);
    delete rival.pick;
    delete rival.chosenFace;
  }
}

/** Deals from the end of `stock` onto the unseen cards of the piles. */
function turnUp(piles: string[][], stock: string[], spare: string): void {
  for (const pile of piles) {
    pile.forEach((id, index) => {
      if (id === UNSEEN) pile[index] = stock.pop() ?? spare;
    });
  }
}

/** A guild that is seen takes the place of one that was only supposed to be in the deck. */
function without(deck: string[], seen: string[]): string[] {
  const left = [...deck];
  const strangers = seen.filter((id) => {
    const index = left.indexOf(id);
    if (index >= 0) left.splice(index, 1);
    return index < 0 && cardOf(id).color === 'purple';
  });
  const supposed = left.filter((id) => cardOf(id).color === 'purple').slice(0, strangers.length);
  return left.filter((id) => !supposed.includes(id));
}

function imagineLeaders(draft: SevenWonders, seat: number, random: Random): void {
  const { players, leaderDeck, step } = draft;
  const { hand, leaderHand } = playerAt(draft, seat);
  const seen = [hand, leaderHand, ...players.flatMap(({ leaders, buried }) => [leaders, buried])];
  const all = LEADERS.map(({ id }) => id);
  const piles = players.flatMap((player) =>
    step === 'draft' ? [player.hand, player.leaderHand] : [player.leaderHand],
  );
  turnUp([...piles, leaderDeck], shuffled(random, without(all, seen.flat())), SPARE.leader);
}

export function imagine(draft: SevenWonders, seat: number, random: Random): void {
  const { players, options, turn } = draft;
  if (options.leaders) imagineLeaders(draft, seat, random);
  const decks = range(AGES).map((age) => deckOf(age + 1, players.length, options.leaders, random));
  draft.decks = decks.splice(AGES - draft.decks.length);
  const current = draft.step === 'turn' ? decks.pop() : undefined;
  const leftovers = without(
    decks.flat(),
    players.flatMap(({ cards }) => cards),
  );
  if (current) {
    // Grey cards come in two ages, so only a city's latest cards are taken to be of this one.
    const built = players.flatMap(({ cards }) => cards.slice(Math.max(0, cards.length - turn + 1)));
    const unseen = without(current, [...playerAt(draft, seat).hand, ...built]);
    turnUp(
      players.map(({ hand }) => hand),
      unseen,
      SPARE.card,
    );
    leftovers.push(...unseen);
  }
  // A seat that looks through the discard pile is shown all that it may build.
  const shown = draft.discard.find((id) => id !== UNSEEN);
  turnUp([draft.discard], shown ? [] : shuffled(random, leftovers), shown ?? SPARE.card);
}
