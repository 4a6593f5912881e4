import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Button } from '../Button/Button';
import { Confirmation } from './Confirmation';

const meta = {
  title: 'UI/Messages/Confirmation',
  component: Confirmation,
  parameters: {
    usage: {
      when: 'Before a move is sent. `GameScreen` already asks it for every panel.',
      do: 'Name the thing and its price.',
      dont: 'Ask only “Are you sure?”, or open a second one from a panel.',
    },
  },
  args: {
    children: (
      <p>
        Play <b>Domed City</b> for <b>24 M€</b>?
      </p>
    ),
    onConfirm: fn(),
    onCancel: fn(),
  },
} satisfies Meta<typeof Confirmation>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args, userEvent }) {
    await waitFor(() => expect(screen.getByRole('button', { name: 'No' })).toHaveFocus());
    await userEvent.click(screen.getByRole('button', { name: 'Yes' }));
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Offline: Story = {
  args: { blockedBy: 'Reconnecting…' },
  async play() {
    await expect(await screen.findByRole('button', { name: 'Yes' })).toBeDisabled();
  },
};

/** The focus is taken and trapped, Escape means No, and the focus goes back to the opener. */
export const ByKeyboard: Story = {
  render: function Asker(args) {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Confirm</Button>
        {isOpen && <Confirmation {...args} onCancel={() => setOpen(false)} />}
      </>
    );
  },
  async play({ args, canvas, userEvent }) {
    const opener = canvas.getByRole('button', { name: 'Confirm' });
    opener.focus();
    flushSync(() => opener.click());
    // At once: a key pressed before the next frame must not reach the page beneath.
    await expect(document.activeElement).toHaveTextContent(/^No$/);
    for (const name of ['No', 'Yes', 'No']) {
      await waitFor(() => expect(screen.getByRole('button', { name })).toHaveFocus());
      await userEvent.tab();
    }
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(opener).toHaveFocus());
    await expect(args.onConfirm).not.toHaveBeenCalled();
  },
};
