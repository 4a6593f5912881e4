import { cardsInPlay } from '../../../../src/catalogue/terraforming/boxes';
import { type Random, shuffled } from '../../../engine/random';
import type { Terraforming } from '../state';

const FACE_DOWN = '';
const KINDS = ['projects', 'preludes', 'corporations'] as const;

/** Every pile of each kind of card, or with a seat only those that it cannot see. */
function pilesOf(state: Terraforming, blind?: number): Record<(typeof KINDS)[number], string[][]> {
  const players = state.players.filter((_player, seat) => seat !== blind);
  const piles = {
    projects: [
      state.deck,
      state.discards,
      ...players.flatMap(({ hand, packet, drafted }) => [hand, packet, drafted]),
    ],
    preludes: [state.preludeDeck, ...players.map(({ preludes }) => preludes)],
    corporations: players.map(({ corporations }) => corporations),
  };
  for (const { seat, step } of state.tasks) {
    if (seat !== blind && 'cards' in step)
      piles[step.kind === 'pickPrelude' ? 'preludes' : 'projects'].push(step.cards);
  }
  return piles;
}

export function conceal(draft: Terraforming, seat: number): void {
  for (const pile of Object.values(pilesOf(draft, seat)).flat()) pile.fill(FACE_DOWN);
}

/** Deals the cards that the seat does not see into the places that `conceal` left face down. */
export function dealUnseen(draft: Terraforming, seat: number, random: Random): void {
  const seen = new Set(draft.players.flatMap(({ played }) => played.map(({ id }) => id)));
  for (const pile of Object.values(pilesOf(draft)).flat()) for (const id of pile) seen.add(id);
  const boxed = cardsInPlay(draft.options);
  const hidden = pilesOf(draft, seat);
  for (const kind of KINDS) {
    const unseen = shuffled(
      random,
      boxed[kind].filter((id) => !seen.has(id)),
    );
    for (const pile of hidden[kind]) pile.splice(0, Infinity, ...unseen.splice(0, pile.length));
  }
}
