import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { InvitationProblem } from './InvitationProblem';

const meta = {
  title: 'Portal/Invitations/InvitationProblem',
  component: InvitationProblem,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { code: 'InvitationSpent', onRetry: fn() },
} satisfies Meta<typeof InvitationProblem>;
export default meta;

export const UsedUp: StoryObj<typeof meta> = {
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('the game is over');
    await expect(canvas.queryByRole('button', { name: 'Try again' })).toBeNull();
  },
};
