import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { HuntPage } from './HuntPage';

const meta = {
  title: 'Hunt/Screens/HuntPage',
  component: HuntPage,
  parameters: { stage: 'screen' },
  args: { title: 'Une énigme', children: <p>Son contenu.</p>, onBack: fn() },
} satisfies Meta<typeof HuntPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
