import type { Meta, StoryObj } from '@storybook/react-vite';
import { huntGuest } from '../../stories/hunt';
import { LevelList } from './LevelList';

const meta = {
  title: 'Hunt/Parts/LevelList',
  component: LevelList,
  args: { user: huntGuest(12) },
} satisfies Meta<typeof LevelList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ThirdLevel: Story = {};
