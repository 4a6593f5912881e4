import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { manual as heliopolis } from '../../heliopolis/manual/manual';
import { manual as megawatt } from '../../megawatt/manual/manual';
import { manual as sevenWonders } from '../../sevenWonders/manual/manual';
import { atSize } from '../../stories/screens';
import { manual as terraforming } from '../../terraforming/manual/manual';
import { manual as throughTheAges } from '../../throughTheAges/manual/manual';
import type { Manual } from '../manual';
import { RulesPage } from './RulesPage';

const meta = {
  title: 'Frame/Rules/RulesPage',
  component: RulesPage,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { playHref: '/board-games' },
} satisfies Meta<typeof RulesPage>;
export default meta;
type Story = StoryObj<typeof meta>;

const pageOf = (manual: Manual, option: string): Story => ({
  args: { gamekey: manual.key, manual },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Les pièges' })).toBeVisible();
    await expect(canvas.getByRole('region', { name: 'Les options de table' })).toHaveTextContent(
      option,
    );
  },
});

export const Heliopolis: Story = pageOf(heliopolis, 'Durée');
export const Megawatt: Story = pageOf(megawatt, 'Argent');
export const SevenWonders: Story = pageOf(sevenWonders, 'Leaders');
export const Terraforming: Story = pageOf(terraforming, 'Hellas');
export const ThroughTheAges: Story = pageOf(throughTheAges, 'Partie pacifique');
export const OnADesktop: Story = { ...Heliopolis, globals: atSize('desktop') };

export const WithATableOfFigures: Story = {
  args: ThroughTheAges.args,
  async play({ canvas }) {
    await expect(canvas.getByRole('row', { name: '13 à 16 3 1 1' })).toBeVisible();
  },
};
