import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../ui/Button/Button';
import { Bill } from '../Bill/Bill';
import { Section } from '../Section/Section';
import { Panel } from './Panel';

const meta = {
  title: 'Frame/Parts/Panel',
  component: Panel,
  parameters: { stage: 'panel' },
} satisfies Meta<typeof Panel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Layout: Story = {
  args: {
    eyebrow: 'Step 2 · Round 5',
    title: 'The title',
    subtitle: 'What to do',
    children: <Section title="The choices" empty="They scroll here." />,
    dock: <Bill note="What will be left">What is chosen</Bill>,
    buttons: (
      <Button variant="primary" grow>
        Confirm
      </Button>
    ),
  },
};
