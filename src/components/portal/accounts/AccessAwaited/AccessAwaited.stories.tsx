import type { Meta, StoryObj } from '@storybook/react-vite';
import { AccessAwaited } from './AccessAwaited';

const meta = {
  title: 'Portal/Accounts/AccessAwaited',
  component: AccessAwaited,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof AccessAwaited>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { args: { username: 'visiteur' } };
