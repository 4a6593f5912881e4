import type { Meta, StoryObj } from '@storybook/react-vite';
import { moments } from '../moments';
import { BuildingsTab } from './BuildingsTab';

const meta = {
  title: 'Heliopolis/Tabs/BuildingsTab',
  component: BuildingsTab,
} satisfies Meta<typeof BuildingsTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LateGame: Story = { args: moments.view('late-game') };
export const NothingBuilt: Story = { args: moments.view('first-turn') };
