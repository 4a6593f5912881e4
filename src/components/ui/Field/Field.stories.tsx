import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Field } from './Field';

const meta = {
  title: 'UI/Controls/Field',
  component: Field,
  args: { label: 'Username', value: 'joueur1', onChange: fn() },
} satisfies Meta<typeof Field>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};
export const Wrong: Story = { args: { value: '', error: 'Username is required' } };
