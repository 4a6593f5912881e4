import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { EmailConfirmation } from './EmailConfirmation';

const meta = {
  title: 'Portal/Settings/EmailConfirmation',
  component: EmailConfirmation,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { accountHref: '/account', onRetry: fn() },
} satisfies Meta<typeof EmailConfirmation>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Checking: Story = {};
export const Confirmed: Story = { args: { email: 'new@tablee.example' } };
export const SpentLink: Story = { args: { error: 'InvalidToken' } };
export const Taken: Story = { args: { error: 'EmailAddressAlreadyTaken' } };
