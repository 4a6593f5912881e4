import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button } from '../Button/Button';
import { Dialog } from './Dialog';

const meta = {
  title: 'UI/Messages/Dialog',
  component: Dialog,
  parameters: {
    usage: {
      when: 'For a short task that must be finished or dismissed before going on.',
      do: 'Give it a visible way out, besides Escape.',
      dont: 'Open one to report news. Use a `Notice`.',
    },
  },
  args: {
    title: 'At this table',
    children: <Button variant="primary">Close</Button>,
    onClose: fn(),
  },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Paper: Story = {};
