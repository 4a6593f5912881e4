import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Choice } from './Choice';

const meta = {
  title: 'UI/Controls/Choice',
  component: Choice,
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
