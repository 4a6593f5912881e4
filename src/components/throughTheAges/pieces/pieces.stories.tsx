import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { MILITARY_CARDS } from '../../../catalogue/throughTheAges/cards';
import { LOOKS, type Marked } from './looks';
import { CardIcon, Mark } from './pieces';

const meta = {
  title: 'Through the Ages/Cards/Pieces',
  component: Mark,
  tags: ['full'],
  args: { of: 'food', size: 36 },
  decorators: (Story) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 10 }}>
      <Story />
    </div>
  ),
} satisfies Meta<typeof Mark>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Marks: Story = {
  render: (args) => (
    <>
      {(Object.keys(LOOKS) as Marked[]).map((of) => (
        <Mark key={of} {...args} of={of} label={of === 'culture' ? 'Culture' : undefined} />
      ))}
    </>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('img')).toHaveAccessibleName('Culture');
  },
};

export const CardIcons: Story = {
  render: ({ size }) => (
    <>
      {[...MILITARY_CARDS.map(({ id }) => id), 'atlantis'].map((id) => (
        <CardIcon key={id} id={id} size={size} />
      ))}
    </>
  ),
  async play({ canvas }) {
    await expect(canvas.getByText('?')).toBeVisible();
  },
};
