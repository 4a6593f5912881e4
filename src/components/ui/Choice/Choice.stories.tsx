import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Choice } from './Choice';

const meta = {
  title: 'UI/Controls/Choice',
  component: Choice,
  parameters: {
    usage: {
      when: 'For one option of a short list, in words, with its price.',
      do: 'Say in `detail` why a disabled one cannot be chosen.',
      dont: 'Hide an option that the player expects to find.',
    },
  },
  args: { title: 'Lyon', detail: 'East', trailing: <b>22</b>, selected: true, onClick: fn() },
} satisfies Meta<typeof Choice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryState: Story = {
  render: (args) => (
    <>
      <Choice {...args} />
      <Choice {...args} title="Dijon" selected={false} />
      <Choice {...args} title="Chamonix" detail="Too costly" selected={false} disabled />
    </>
  ),
};
