import type { Meta, StoryObj } from '@storybook/react-vite';
import { Outbox } from './Outbox';

const meta = {
  title: 'Portal/Admin/Outbox',
  component: Outbox,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof Outbox>;
export default meta;
type Story = StoryObj<typeof meta>;

const link = 'http://127.0.0.1:3000/verifyEmail?userId=1&verifyToken=abc';

export const OneMail: Story = {
  args: {
    mails: [
      {
        to: 'joueur1@tablee.example',
        subject: 'Tablée: verify your email',
        text: `Hello joueur1,\n\n${link}`,
        link,
        sentAt: '2023-12-18T10:00:00Z',
      },
    ],
  },
};
export const Empty: Story = { args: { mails: [] } };
