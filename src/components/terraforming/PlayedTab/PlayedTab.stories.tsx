import type { Meta, StoryObj } from '@storybook/react-vite';
import { moments } from '../moments';
import { PlayedTab } from './PlayedTab';

const meta = {
  title: 'Terraforming/Tabs/PlayedTab',
  component: PlayedTab,
} satisfies Meta<typeof PlayedTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LateGame: Story = { args: moments.view('late-game') };
