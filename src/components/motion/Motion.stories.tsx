import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import type { HeliopolisAction, HeliopolisState } from '../../protocol/heliopolis';
import { GameScreen, type GameScreenProps } from '../frame/GameScreen/GameScreen';
import { heliopolis } from '../heliopolis/game';
import { moments } from '../heliopolis/moments';
import { atSize } from '../stories/screens';

const { state, userId } = moments.view('main');

/** Written: the viewer's pawn, three squares on. */
const moved: HeliopolisState = {
  ...state,
  board: state.board && {
    ...state.board,
    pawns: state.board.pawns.map((pawn) =>
      pawn.userId === userId ? { ...pawn, caseNumber: pawn.caseNumber + 3 } : pawn,
    ),
  },
};

type Args = Pick<GameScreenProps<HeliopolisState, HeliopolisAction>, 'onSound'>;

function AnyMoveWalks(args: Args): ReactElement {
  const [shown, show] = useState(state);
  return (
    <GameScreen
      {...args}
      game={heliopolis}
      state={shown}
      userId={userId}
      onAction={() => show(shown === state ? moved : state)}
    />
  );
}

const meta = {
  title: 'Frame/Screen/Motion',
  component: AnyMoveWalks,
  tags: ['full'],
  parameters: { stage: 'screen', isTable: true },
  globals: atSize('desktop'),
  args: { onSound: fn() },
} satisfies Meta<typeof AnyMoveWalks>;
export default meta;

export const APawnWalks: StoryObj<typeof meta> = {
  async play({ args, canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Case 30 / }));
    await userEvent.click(await canvas.findByRole('button', { name: 'Oui' }));
    await waitFor(() => expect(args.onSound).toHaveBeenCalledWith('piece'));
    await expect(args.onSound).toHaveBeenCalledOnce();
    await waitFor(() => expect(canvasElement.querySelector('[data-shot]')).toBeNull());
  },
};
