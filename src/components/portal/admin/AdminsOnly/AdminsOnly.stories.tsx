import type { Meta, StoryObj } from '@storybook/react-vite';
import { AdminsOnly } from './AdminsOnly';

const meta = {
  title: 'Portal/Admin/AdminsOnly',
  component: AdminsOnly,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof AdminsOnly>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
