import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ButtonRow } from '../ButtonRow/ButtonRow';
import { Glyph } from '../Glyph/Glyph';
import { Button } from './Button';

const meta = {
  title: 'UI/Controls/Button',
  component: Button,
  args: { children: 'Confirm', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = { args: { variant: 'primary' } };
export const EveryKind: Story = {
  render: (args) => (
    <ButtonRow>
      <Button {...args} variant="primary" />
      <Button {...args}>Pass</Button>
      <Button {...args} variant="paper">
        No
      </Button>
      <Button {...args} disabled>
        Build
      </Button>
      <Button {...args} size="small" href="#join">
        Join
      </Button>
      <Button {...args} size="square" aria-label="Back">
        <Glyph name="back" />
      </Button>
    </ButtonRow>
  ),
};
