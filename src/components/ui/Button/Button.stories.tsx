import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ButtonRow } from '../ButtonRow/ButtonRow';
import { Glyph } from '../Glyph/Glyph';
import { Button } from './Button';

const meta = {
  title: 'UI/Controls/Button',
  component: Button,
  args: { children: 'Valider', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = { args: { variant: 'primary' } };
export const EveryKind: Story = {
  render: (args) => (
    <ButtonRow>
      <Button {...args} variant="primary" />
      <Button {...args}>Passer</Button>
      <Button {...args} variant="paper">
        Non
      </Button>
      <Button {...args} disabled>
        Construire
      </Button>
      <Button {...args} size="small" href="#rejoindre">
        Rejoindre
      </Button>
      <Button {...args} size="square" aria-label="Retour">
        <Glyph name="back" />
      </Button>
    </ButtonRow>
  ),
};
