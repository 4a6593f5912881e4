import type { Meta, StoryObj } from '@storybook/react-vite';
import { Glyph } from './Glyph';

const meta = {
  title: 'UI/Pieces/Glyph',
  component: Glyph,
  parameters: {
    usage: {
      when: 'For a symbol of the interface, such as back or close.',
      do: 'Name the control around it: a screen reader skips the glyph.',
      dont: 'Use it for a thing of the game. That is `Icon`.',
    },
  },
  args: { name: 'check', size: 56 },
} satisfies Meta<typeof Glyph>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Check: Story = {};
