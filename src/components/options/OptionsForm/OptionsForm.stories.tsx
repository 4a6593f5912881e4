import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { Dialog } from '../../ui/Dialog/Dialog';
import { OptionsForm, type OptionsFormProps } from './OptionsForm';

function Kept(props: OptionsFormProps): ReactElement {
  const [options, setOptions] = useState(props.options);
  return (
    <OptionsForm
      {...props}
      options={options}
      onChange={(changed) => {
        setOptions(changed);
        props.onChange(changed);
      }}
    />
  );
}

const meta = {
  title: 'Frame/Options/OptionsForm',
  component: OptionsForm,
  args: { gamekey: 'terraforming', onChange: fn() },
  render: (args) => <Kept {...args} />,
} satisfies Meta<typeof OptionsForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneNeedsAnother: Story = {
  args: { options: { worldGovernment: true } },
  globals: { theme: 'terraforming' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Hellas' }));
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Vénus' }));
    await expect(args.onChange).toHaveBeenLastCalledWith({
      map: 'hellas',
      corporateEra: true,
      prelude: true,
      venus: false,
      draft: true,
      worldGovernment: false,
      beginner: false,
    });
    const stranded = canvas.getByRole('checkbox', { name: 'Gouvernement mondial' });
    await expect(stranded).toBeDisabled();
    await expect(stranded).toHaveAccessibleDescription(/Demande.+Vénus/);
  },
};

export const InThePortal: Story = {
  tags: ['full'],
  args: { language: 'en' },
  globals: { theme: 'portal' },
  play: async ({ canvas }) => {
    await expect(
      canvas.getByRole('checkbox', { name: 'Beginner Corporation' }),
    ).toHaveAccessibleDescription(/not rated/);
  },
};

export const OnPaper: Story = {
  tags: ['full'],
  render: (args) => (
    <Dialog title="Options" onClose={fn()}>
      <Kept {...args} />
    </Dialog>
  ),
  play: async () => {
    await expect(screen.getByRole('radio', { name: 'Tharsis' })).toBeChecked();
  },
};

export const ThroughTheAges: Story = {
  tags: ['full'],
  args: { gamekey: 'throughTheAges' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name: 'Complète' })).toBeChecked();
  },
};
