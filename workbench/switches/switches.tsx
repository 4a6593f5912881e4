import type { Args, Decorator, StrictArgs } from '@storybook/react-vite';
import { isValidElement } from 'react';
import type {
  ArgsEnhancer,
  ArgTypesEnhancer,
  StrictArgTypes,
  StrictInputType,
} from 'storybook/internal/types';
import { momentsOfArea } from '../../src/components/stories/moments';
import { withoutAdditions } from '../../src/protocol/base';
import type { Moment } from '../../src/protocol/recording';
import { actionsOf, type GameState } from '../../src/protocol/state';
import { withLongNames, withNoMoney } from './alterations';

interface Story {
  title: string;
  initialArgs: Args;
}

const OWN_MOMENT = 'the story’s own';
/** Too large to edit by hand, and changed by the switches. */
const RECORDED = ['game', 'state', 'actions', 'userId'];

/** The moments that a story can be drawn from: for a panel, the decisions of its phase. */
function momentsFor({ title, initialArgs: args }: Story): Record<string, Moment> {
  const own = args.state as GameState | undefined;
  // Another prop, such as a confirmation's `action`, would still be that of the story's moment.
  const isDrawnFromState = Object.entries(args).every(
    ([name, value]) => RECORDED.includes(name) || typeof value !== 'object',
  );
  if (!own?.state || !args.userId || !isDrawnFromState) return {};
  const fits = ({ state, viewer }: Moment): boolean =>
    args.actions
      ? state.state === own.state && actionsOf(state, viewer.userId).length > 0
      : Boolean(args.game) || state.board !== undefined;
  return Object.fromEntries(
    Object.entries(momentsOfArea(title.split('/')[0] ?? '')).filter(([, moment]) => fits(moment)),
  );
}

function withState(args: Args, state: GameState, userId: string): Args {
  return { ...args, state, userId, ...(args.actions && { actions: actionsOf(state, userId) }) };
}

/** Applies a change to a story's data. Its `game` is code, and stays as it is. */
const toData =
  (change: (data: Args) => Args) =>
  (args: Args): Args => {
    const { game, ...data } = args;
    const changed = change(data);
    return changed === data ? args : { ...args, ...changed };
  };

/** Each is offered on the stories that it changes. */
const SWITCHES = {
  longNames: {
    description: 'Gives every player a name of 32 letters, the most that an account may have.',
    apply: toData(withLongNames),
  },
  noMoney: {
    description: 'Empties the viewer’s purse. The offers stay as recorded.',
    apply: toData(withNoMoney),
  },
  baseProtocol: {
    description: 'Leaves out all that the simulator adds: the board, the journal, the figures.',
    apply: (args: Args): Args =>
      args.state?.board && args.userId && (args.actions || args.game)
        ? withState(args, withoutAdditions(args.state), args.userId)
        : args,
  },
};

export const SWITCH_NAMES = ['moment', ...Object.keys(SWITCHES)];

export const addSwitchArgs: ArgsEnhancer = (story) => ({
  ...(Object.keys(momentsFor(story)).length > 0 && { moment: OWN_MOMENT }),
  ...Object.fromEntries(
    Object.entries(SWITCHES)
      .filter(([, { apply }]) => apply(story.initialArgs) !== story.initialArgs)
      .map(([name]) => [name, false]),
  ),
});

/** Takes the JSON editor off recorded data and elements, and gives words a text box. */
function withControl(type: StrictInputType, args: Args): StrictInputType {
  const isRecorded = args.state?.state && RECORDED.includes(type.name);
  if (isRecorded || isValidElement(args[type.name])) return { ...type, control: false };
  const isWords = type.table?.type?.summary === 'ReactNode' && typeof args[type.name] !== 'object';
  return isWords ? { ...type, control: { type: 'text' } } : type;
}

/** Puts the switches first in the controls. */
export const addSwitchControls: ArgTypesEnhancer = (story) => {
  const offered = addSwitchArgs(story);
  const switches: StrictArgTypes = {};
  if ('moment' in offered)
    switches.moment = {
      name: 'moment',
      description: 'Draws another recorded state, from `fixtures/moments`.',
      control: { type: 'select' },
      options: [OWN_MOMENT, ...Object.keys(momentsFor(story))],
    };
  for (const [name, { description }] of Object.entries(SWITCHES))
    if (name in offered) switches[name] = { name, description, control: { type: 'boolean' } };
  const props = Object.entries(story.argTypes).map(([name, type]) => [
    name,
    withControl(type, story.initialArgs),
  ]);
  return { ...switches, ...Object.fromEntries(props), ...switches };
};

/** The props that a story gets, once its moment is picked and its switches are set. */
export function switched(story: Story, args: StrictArgs): Args {
  const moment = momentsFor(story)[String(args.moment)];
  const own = Object.fromEntries(
    Object.entries(args).filter(([name]) => !SWITCH_NAMES.includes(name)),
  );
  return Object.entries(SWITCHES).reduce(
    (props, [name, { apply }]) => (args[name] ? apply(props) : props),
    moment ? withState(own, moment.state, moment.viewer.userId) : own,
  );
}

export const withSwitches: Decorator = (Story, context) => (
  // A selection made in one moment means nothing in another.
  <Story key={String(context.args.moment)} args={switched(context, context.args)} />
);
