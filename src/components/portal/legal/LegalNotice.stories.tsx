import type { Meta, StoryObj } from '@storybook/react-vite';
import { LegalNotice } from './LegalNotice';

const meta = {
  title: 'Portal/Pages/LegalNotice',
  component: LegalNotice,
  parameters: { stage: 'screen' },
} satisfies Meta<typeof LegalNotice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PartlyFilledIn: Story = { args: { publisher: { email: 'contact@tablee.example' } } };
