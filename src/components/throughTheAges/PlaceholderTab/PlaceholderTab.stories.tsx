import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlaceholderTab } from './PlaceholderTab';

const meta = {
  title: 'Through the Ages/Tabs/PlaceholderTab',
  component: PlaceholderTab,
} satisfies Meta<typeof PlaceholderTab>;
export default meta;

export const Empty: StoryObj<typeof meta> = { args: { label: 'SCREEN 1' } };
