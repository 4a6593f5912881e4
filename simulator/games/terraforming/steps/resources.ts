import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { onlyOne } from '../../../engine/tasks';
import { amountOf } from '../counts';
import { cardsThatAccept, store } from '../holdings';
import { playerAt } from '../state';
import { type Handlers, offer } from './handler';

export const CARD_RESOURCES = {
  addHere: (draft, { seat, source, step }) => store(draft, seat, source, step.count),
  payHere: (draft, { seat, source, step }) => store(draft, seat, source, -step.count),
  addToPlayed: (draft, { seat, cause }) => store(draft, seat, cause, 1),

  addToCard: {
    phase({ stocked, tag }) {
      if (stocked) return 'PDG';
      return tag === 'jovian' ? 'AZOTE_TITAN' : 'ADD_RESOURCE_TO_ANOTHER_CARD';
    },
    offers(state, task) {
      const nbResources = amountOf(state, task, task.step.count);
      if (nbResources === 0) return [];
      return cardsThatAccept(playerAt(state, task.seat), task.step).map(({ id }) =>
        offer('ActionAddResource', { cardId: id, nbResources, cardResources: cardOf(id).holds }),
      );
    },
    // The two cards that have a phase of their own always show it.
    obvious: (offers, { step }) =>
      step.stocked || step.tag === 'jovian' ? undefined : onlyOne(offers),
    answer: (draft, { seat }, { card, count }) => store(draft, seat, card, count),
  },

  payFloater: {
    phase: 'REMOVE_FLOTTEUR',
    offers: (state, { seat }) =>
      cardsThatAccept(playerAt(state, seat), { resource: 'floater', stocked: true }).map(({ id }) =>
        offer('ActionRemoveResource', { cardId: id, nbResources: 1, cardResources: 'floater' }),
      ),
    answer: (draft, { seat }, { card }) => store(draft, seat, card, -1),
  },
} satisfies Partial<Handlers>;
