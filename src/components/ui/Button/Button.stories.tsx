import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ButtonRow } from '../ButtonRow/ButtonRow';
import { Glyph } from '../Glyph/Glyph';
import { Button } from './Button';

const meta = {
  title: 'UI/Controls/Button',
  component: Button,
  parameters: {
    usage: {
      when: 'For an action, or with `href` for a link that should look like one.',
      do: 'Start its label with a verb, and say beside a disabled one why it is.',
      dont: 'Put two `primary` buttons on a screen, or leave a `square` one without an `aria-label`.',
    },
  },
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

export const Disabled: Story = {
  tags: ['full'],
  args: { variant: 'primary', disabled: true },
};
