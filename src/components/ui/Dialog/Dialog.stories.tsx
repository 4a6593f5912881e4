import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button } from '../Button/Button';
import { Dialog } from './Dialog';

const meta = {
  title: 'UI/Messages/Dialog',
  component: Dialog,
  args: {
    title: 'At this table',
    children: <Button variant="primary">Close</Button>,
    onClose: fn(),
  },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Paper: Story = {};
