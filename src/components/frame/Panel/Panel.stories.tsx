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
    eyebrow: 'Âge II · Tour 5',
    title: 'Le titre',
    subtitle: 'Ce qu’il faut faire',
    children: <Section title="Les choix" empty="Ils défilent ici." />,
    dock: <Bill note="Ce qu’il restera">Ce qui est choisi</Bill>,
    buttons: (
      <Button variant="primary" grow>
        Valider
      </Button>
    ),
  },
};
