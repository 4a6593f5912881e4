import { at } from '../../../../src/catalogue/lists';
import { cardName, cardOf } from '../../../../src/catalogue/terraforming/cards';
import { capitalised, describeEffects } from '../../../../src/catalogue/terraforming/describe';
import { titleOf } from '../../../../src/catalogue/terraforming/figures';
import { isAllowed } from '../../../../src/protocol/action';
import { note, say } from '../../../engine/journal';
import { countOf } from '../counts';
import { branchesOf, obstacleTo, repeatableCards } from '../obstacles';
import { fundableAwards, fundAward } from '../orders';
import { doNext, playerAt } from '../state';
import { type Handlers, offer, onlyOne, type Question } from './handler';

const branching: Question<'either' | 'raiseLowest' | 'liquidate'> = {
  phase: 'CHOICE',
  offers(state, task) {
    const holds = task.source === undefined ? undefined : cardOf(task.source).holds;
    const offers = branchesOf(playerAt(state, task.seat), task.step).map((branch, value) => {
      const reason = obstacleTo(state, task, branch, true);
      return offer('ActionChoice', {
        value,
        description: capitalised(describeEffects(branch, holds)),
        ...(reason && { ok: false, reason }),
      });
    });
    return offers.some(isAllowed) ? offers : [];
  },
  obvious: (offers) => onlyOne(offers.filter(isAllowed)),
  answer: (draft, task, { value }) =>
    doNext(draft, task, at(branchesOf(playerAt(draft, task.seat), task.step), Number(value))),
};

export const CHOICES = {
  either: branching,
  raiseLowest: branching,
  liquidate: branching,

  ifTags(draft, task) {
    const { tag, atLeast, then, otherwise } = task.step;
    doNext(draft, task, [countOf(draft, task, [tag]) >= atLeast ? then : otherwise]);
  },

  // A condition: it was checked when the action was offered.
  afterRatingGain: () => undefined,

  freeAward: {
    phase: 'CHOICE',
    offers: (state) =>
      fundableAwards(state).map((id) =>
        offer('ActionChoice', {
          recompenses: id,
          description: `Ouvrez gratuitement ${titleOf(id)}`,
        }),
      ),
    answer: (draft, { seat }, { recompenses = '' }) => fundAward(draft, seat, recompenses),
  },

  repeatAction: {
    phase: 'CHOICE_VIRON',
    offers: (state, task) =>
      repeatableCards(state, task).map((cardId) => {
        const { action = [], holds } = cardOf(cardId);
        return offer('ActionChoice', {
          cardId,
          description: capitalised(describeEffects(action, holds)),
        });
      }),
    answer(draft, { seat }, { cardId }) {
      const source = String(cardId);
      note(draft, seat, say`réactive ${cardName(source)}`, { card: source });
      doNext(draft, { seat, source }, cardOf(source).action ?? []);
    },
  },
} satisfies Partial<Handlers>;
