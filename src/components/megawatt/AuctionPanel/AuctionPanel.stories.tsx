import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { kindOf } from '../../../protocol/action';
import { auctionedPlant } from '../../../protocol/megawatt';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { AuctionPanel } from './AuctionPanel';

const meta = {
  title: 'Megawatt/Panels/AuctionPanel',
  component: AuctionPanel,
  tags: ['phase:AUCTION'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof AuctionPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Raising: Story = {
  args: moments.panel('raise'),
  async play({ args, canvas, userEvent }) {
    const press = (name: string): Promise<void> =>
      userEvent.click(canvas.getByRole('button', { name }));
    await press('Mise : moins');
    await expect(canvas.getByRole('status')).toHaveTextContent('24');
    await press('MAX');
    await press('Mise : plus');
    await expect(canvas.getByRole('status')).toHaveTextContent('77');
    await press('MIN');
    await press('Mise : plus');
    await press('Enchérir à 25');
    const lowest = offerAmong(args.actions, (action) => action.auctionValue === 24);
    await expect(args.onChoose).toHaveBeenLastCalledWith({ ...lowest, auctionValue: 25 });
    await press('Passer');
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => kindOf(action) === 'ActionAuctionPass'),
    );
  },
};

export const Opening: Story = {
  args: moments.panel('opening'),
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Centrale 19/ }));
    await userEvent.click(canvas.getByRole('button', { name: 'Ouvrir à 19' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => auctionedPlant(action) === 19),
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Se retirer' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(
      offerAmong(args.actions, (action) => kindOf(action) === 'ActionAuctionFold'),
    );
  },
};

export const FirstRound: Story = {
  args: moments.panel('first-opening'),
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: 'Se retirer' })).toBeNull();
  },
};

export const LastBuyer: Story = {
  args: moments.panel('last-buyer'),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Mise : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  },
};

export const ThirdAge: Story = { args: moments.panel('opening-age-3') };

/** Written: the recorded decision without its bids. */
export const NothingAffordable: Story = {
  args: {
    ...Opening.args,
    actions: Opening.args.actions.filter((action) => action.auctionValue === undefined),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: /^Centrale 19.*Trop chère/ })).toBeDisabled();
    await expect(canvas.getByRole('button', { name: 'Se retirer' })).toBeEnabled();
  },
};
