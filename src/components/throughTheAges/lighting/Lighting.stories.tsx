import type { Meta } from '@storybook/react-vite';
import { type AgesAction, agesMoveSchema, type AgesState } from '../../../protocol/throughTheAges';
import type { QuestionProps } from '../../frame/game';
import { everyMoveLit } from '../../stories/lighting';
import { throughTheAges } from '../game';
import { militaryHand } from '../view';
import { guide } from './guide';

export default {
  title: 'Through the Ages/Screen/Lighting',
  tags: ['!autodocs', 'full'],
} satisfies Meta;

/** A discard gives up the last cards of the hand. */
function fill({ state, action }: QuestionProps<AgesState, AgesAction>): AgesAction {
  const { move } = action;
  if (move?.kind !== 'discard') return action;
  return { ...action, cardIds: militaryHand(state).slice(-move.count) };
}

const setting = {
  game: throughTheAges,
  guide,
  fill,
  urls: Object.values(
    import.meta.glob<string>(
      ['../../../../fixtures/recordings/throughTheAges-*', '!**/*-written.*'],
      { eager: true, query: '?url', import: 'default' },
    ),
  ),
};

/** The protocol lists the action phase's moves first. All in one story would take too long. */
const KINDS = agesMoveSchema.options.map(({ entries }) => entries.kind.literal);
const actions = { ...setting, kinds: KINDS.slice(0, KINDS.indexOf('prepare')) };
const politics = { ...setting, kinds: KINDS.slice(KINDS.indexOf('prepare')) };

export const ActionsOnAPhone = everyMoveLit(actions, 'smallPhone');
export const ActionsOnTheTable = everyMoveLit(actions, 'desktop');
export const PoliticsOnAPhone = everyMoveLit(politics, 'smallPhone');
export const PoliticsOnTheTable = everyMoveLit(politics, 'desktop');
