import type { Meta, StoryObj } from '@storybook/react-vite';
import { CARD_IDS } from '../../../catalogue/heliopolis/cards';
import { atSize } from '../../stories/screens';
import { HeliopolisCard } from './HeliopolisCard';

const meta = {
  title: 'Heliopolis/Cards/Gallery',
  component: HeliopolisCard,
} satisfies Meta<typeof HeliopolisCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Gallery: Story = {
  args: { id: 'sphinx', width: 160 },
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
  render: (args) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12, padding: 12 }}>
      {CARD_IDS.map((id) => (
        <HeliopolisCard key={id} {...args} id={id} />
      ))}
    </div>
  ),
};

export const UnknownId: Story = { args: { id: 412 } };
