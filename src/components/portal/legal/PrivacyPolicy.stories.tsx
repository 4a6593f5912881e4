import type { Meta, StoryObj } from '@storybook/react-vite';
import { PrivacyPolicy } from './PrivacyPolicy';

const meta = {
  title: 'Portal/Pages/PrivacyPolicy',
  component: PrivacyPolicy,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof PrivacyPolicy>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithoutAPublisher: Story = {};
