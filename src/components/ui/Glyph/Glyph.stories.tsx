import type { Meta, StoryObj } from '@storybook/react-vite';
import { Glyph } from './Glyph';

const meta = {
  title: 'UI/Pieces/Glyph',
  component: Glyph,
  args: { name: 'check', size: 56 },
} satisfies Meta<typeof Glyph>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Check: Story = {};
