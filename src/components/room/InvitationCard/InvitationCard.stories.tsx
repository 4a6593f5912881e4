import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { INVITE, LINK, ROOM_CONTROLS } from '../../stories/room';
import { InvitationCard } from './InvitationCard';

const meta = {
  title: 'Frame/Room/InvitationCard',
  component: InvitationCard,
  tags: ['full'],
  args: { ...ROOM_CONTROLS, invite: INVITE, title: 'Megawatt' },
} satisfies Meta<typeof InvitationCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shared: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('K7Q2M')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Partager' }));
    await expect(args.onShare).toHaveBeenCalledWith({
      text: 'Venez jouer à Megawatt\u00a0!',
      url: LINK,
    });
  },
};

export const NoShareSheetAndNoGuests: Story = {
  args: { onShare: undefined, takesGuests: false },
  async play({ canvas }) {
    await expect(canvas.getByRole('button')).toHaveAccessibleName('Copier le lien');
    await expect(canvas.getByText('Invitez vos amis qui ont un compte')).toBeVisible();
  },
};
