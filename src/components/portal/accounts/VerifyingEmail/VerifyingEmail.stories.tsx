import type { Meta, StoryObj } from '@storybook/react-vite';
import { VerifyingEmail } from './VerifyingEmail';

const meta = {
  title: 'Portal/Accounts/VerifyingEmail',
  component: VerifyingEmail,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof VerifyingEmail>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
export const SpentLink: Story = { args: { error: 'InvalidToken' } };
