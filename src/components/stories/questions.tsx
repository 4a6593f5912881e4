import type { Decorator } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Confirmation } from '../ui/Confirmation/Confirmation';

/** Shows a game's question where players meet it. */
export const inConfirmation: Decorator = (Story) => (
  <Confirmation onConfirm={fn()} onCancel={fn()}>
    <Story />
  </Confirmation>
);

/** A `play` function that checks what the confirmation says. */
export function asks(text: string | RegExp): () => Promise<void> {
  return async () => expect(await screen.findByRole('dialog')).toHaveTextContent(text);
}
