import type { Meta, StoryObj } from '@storybook/react-vite';
import { Theme } from './Theme';

const meta = {
  title: 'UI/Themes/Theme',
  component: Theme,
  args: {
    name: 'portal',
    children: <p style={{ padding: 16 }}>Choose a theme in the controls.</p>,
  },
} satisfies Meta<typeof Theme>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Portal: Story = {};
