import type { Meta, StoryObj } from '@storybook/react-vite';
import { AccountNews } from './AccountNews';

const meta = {
  title: 'Portal/Accounts/AccountNews',
  component: AccountNews,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof AccountNews>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MailSent: Story = { args: { event: 'mailSent', email: 'joueur1@tablee.example' } };
export const Expired: Story = { args: { event: 'expired' } };
