import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Field } from './Field';

const meta = {
  title: 'UI/Controls/Field',
  component: Field,
  parameters: {
    usage: {
      when: 'For one line of free text, such as a name.',
      do: 'Say in `error` how to put the value right.',
      dont: 'Use a placeholder as its label, or ask for a small number with it. That is `Stepper`.',
    },
  },
  args: { label: 'Username', value: 'joueur1', onChange: fn() },
} satisfies Meta<typeof Field>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};
export const Wrong: Story = { args: { value: '', error: 'Username is required' } };

export const Empty: Story = {
  tags: ['full'],
  args: { value: '' },
};

export const Disabled: Story = {
  tags: ['full'],
  args: { disabled: true },
};
