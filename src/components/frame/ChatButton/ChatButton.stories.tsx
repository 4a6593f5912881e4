import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { atLiveTable, CHAT } from '../../stories/room';
import { SCREEN_CALLBACKS } from '../../stories/screens';
import { GameScreen } from '../GameScreen/GameScreen';

const people = Array.from({ length: 4 }, () => ({ bot: false }));
const silent = { ...CHAT, messages: [] };

const meta = {
  title: 'Frame/Room/ChatButton',
  component: GameScreen<MegawattState, MegawattAction>,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: {
    game: megawatt,
    ...atLiveTable(moments.view('waiting'), {}, people),
    ...SCREEN_CALLBACKS,
    chat: silent,
  },
} satisfies Meta<typeof GameScreen<MegawattState, MegawattAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OpensTheChat: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Discussion' }));
    await expect(await screen.findByRole('log', { name: 'Messages' })).toHaveTextContent(
      'Personne n’a encore rien dit.',
    );
    await userEvent.click(screen.getByRole('button', { name: 'Fermer' }));
  },
};

export const CountsWhatOthersSaidUnmuted: Story = {
  args: { userId: 'seat-1', chat: { ...CHAT, readUpTo: 0, muted: ['seat-2'] } },
  async play({ canvas }) {
    await expect(
      canvas.getByRole('button', { name: 'Discussion, 1 message non lu' }),
    ).toBeVisible();
  },
};

export const NotForASpectator: Story = {
  args: { userId: 'nobody' },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: /^Discussion/ })).toBeNull();
  },
};
