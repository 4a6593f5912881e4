import { at } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { say } from '../../../../src/catalogue/terraforming/phrases';
import { isAllowed } from '../../../../src/protocol/action';
import { note } from '../../../engine/journal';
import { onlyOne } from '../../../engine/tasks';
import { branchesOf } from '../branches';
import { countOf } from '../counts';
import { fundableAwards } from '../menu';
import { obstacleTo, repeatableCards } from '../obstacles';
import { fundAward } from '../orders';
import { doNext, playerAt } from '../state';
import { type Handlers, offer, type Question } from './handler';

const branching: Question<'either' | 'raiseLowest' | 'liquidate', 'branch'> = {
  phase: 'CHOICE',
  offers(state, task) {
    const holds = task.source === undefined ? undefined : cardOf(task.source).holds;
    const offers = branchesOf(playerAt(state, task.seat), task.step).map((effects, value) => {
      const description = say('option.branch', { branch: { effects, ...(holds && { holds }) } });
      const reason = obstacleTo(state, task, effects, true);
      return offer(
        'ActionChoice',
        reason
          ? { value, ok: false, phrases: { description, reason } }
          : { value, phrases: { description } },
      );
    });
    return offers.some(isAllowed) ? offers : [];
  },
  obvious: (offers) => onlyOne(offers.filter(({ action }) => isAllowed(action))),
  answer: (draft, task, { branch }) =>
    doNext(draft, task, at(branchesOf(playerAt(draft, task.seat), task.step), branch)),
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
          phrases: { description: say('option.freeAward', { award: id }) },
        }),
      ),
    answer: (draft, { seat }, { award }) => fundAward(draft, seat, award),
  },

  repeatAction: {
    phase: 'CHOICE_VIRON',
    offers: (state, task) =>
      repeatableCards(state, task).map((cardId) =>
        offer('ActionChoice', {
          cardId,
          phrases: { description: say('option.repeat', { actionOf: cardId }) },
        }),
      ),
    answer(draft, { seat }, { card }) {
      note(draft, seat, say('reactivates', { card }), { card });
      doNext(draft, { seat, source: card }, cardOf(card).action ?? []);
    },
  },
} satisfies Partial<Handlers>;
