import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { CARD_IDS } from '../../../catalogue/heliopolis/cards';
import { atSize } from '../../stories/screens';
import { moments } from '../moments';
import { HandTab } from './HandTab';

const meta = {
  title: 'Heliopolis/Tabs/HandTab',
  component: HandTab,
} satisfies Meta<typeof HandTab>;
export default meta;
type Story = StoryObj<typeof meta>;

const view = moments.view('sacrifice');

export const SixCards: Story = {
  args: view,
  async play({ canvas }) {
    await expect(canvas.getByRole('list', { name: 'Symboles en main' })).toHaveTextContent(
      '1 Anubis1 Bastet1 Horus3 Apophis',
    );
    await expect(canvas.getByRole('heading')).toHaveTextContent('6 cartes en main');
  },
};

export const EnlargedCard: Story = {
  args: view,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Obélisque/ }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent(
      'À chaque arrêt sur Production : 1 bronze.',
    );
  },
};

/** Written: more cards than the rules let anyone keep. */
export const HugeHand: Story = {
  args: {
    ...view,
    state: {
      ...view.state,
      players: { [view.userId]: { hand: CARD_IDS.slice(10, 30), gold: 128 } },
    },
  },
  globals: atSize('smallPhone'),
};

/** Written. */
export const Empty: Story = {
  tags: ['full'],
  args: { ...view, state: { ...view.state, players: {} } },
  async play({ canvas }) {
    await expect(await canvas.findByText('Votre main est vide.')).toBeVisible();
  },
};
