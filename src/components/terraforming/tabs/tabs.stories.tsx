import type { Meta, StoryObj } from '@storybook/react-vite';
import { moments } from '../moments';
import { CorporationsTab, HandTab, DraftTab, GoalsTab, PreludesTab } from './tabs';

const meta = {
  title: 'Terraforming/Tabs/Consult',
  component: HandTab,
  args: moments.view('turn'),
} satisfies Meta<typeof HandTab>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Hand: Story = { parameters: { stage: 'panel' } };
export const Corporations: Story = { args: moments.view('corpo-choice'), render: CorporationsTab };
export const Draft: Story = { args: moments.view('end-draft'), render: DraftTab };
export const Goals: Story = { args: moments.view('late-game'), render: GoalsTab };
export const Preludes: Story = { render: PreludesTab };
