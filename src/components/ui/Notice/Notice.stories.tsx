import type { Meta, StoryObj } from '@storybook/react-vite';
import { Notice } from './Notice';

const meta = {
  title: 'UI/Messages/Notice',
  component: Notice,
  parameters: {
    usage: {
      when: 'For what has just happened, or what is wrong, without stopping the player.',
      do: 'Say what to do next, and offer it as the `action`.',
      dont: 'Use `error` for what can wait: it interrupts a screen reader.',
    },
  },
  args: { tone: 'error', children: 'That move is no longer offered.' },
} satisfies Meta<typeof Notice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryTone: Story = {
  render: (args) => (
    <>
      <Notice {...args} />
      <Notice tone="warning">Reconnecting…</Notice>
      <Notice tone="success">Your password has been changed</Notice>
    </>
  ),
};
