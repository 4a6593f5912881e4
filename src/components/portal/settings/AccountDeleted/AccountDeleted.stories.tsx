import type { Meta, StoryObj } from '@storybook/react-vite';
import { AccountDeleted } from './AccountDeleted';

const meta = {
  title: 'Portal/Settings/AccountDeleted',
  component: AccountDeleted,
  tags: ['full'],
  parameters: { stage: 'screen' },
} satisfies Meta<typeof AccountDeleted>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
