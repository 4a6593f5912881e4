import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { HintLine, type HintLineProps } from './HintLine';

const { action, ...view } = moments.question('raise', (offer) => offer.auctionValue);

const meta = {
  title: 'Frame/Lighting/HintLine',
  component: HintLine<MegawattState, MegawattAction>,
  tags: ['full'],
  args: { game: megawatt, ...view, stage: 'thinking', onAccept: fn(), onDismiss: fn() },
} satisfies Meta<HintLineProps<MegawattState, MegawattAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InAGameThatCounts: Story = {
  args: { stage: 'warning' },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('ne comptera pas');
    await userEvent.click(canvas.getByRole('button', { name: 'D’accord' }));
    await expect(args.onAccept).toHaveBeenCalledOnce();
  },
};

export const Thinking: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Le bot fort réfléchit…');
  },
};

export const TheMove: Story = {
  args: { stage: { ...action, auctionValue: 14 } },
  async play({ args, canvas, userEvent }) {
    await expect(await canvas.findByText(/^Miser 14 sur la centrale/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Fermer le conseil' }));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};
