import { screen, userEvent } from 'storybook/test';
import {
  type CardUse,
  cardUseOf,
  type SevenWondersAction,
  subjectOf,
} from '../../protocol/sevenWonders';

/** Picks the offers that put a card to a use. */
export function about(id: string, use: CardUse = 'play'): (action: SevenWondersAction) => boolean {
  return (action) => subjectOf(action)?.idname === id && cardUseOf(action) === use;
}

export function button(name: string | RegExp): HTMLElement {
  return screen.getByRole('button', { name });
}

export async function press(name: string | RegExp, times = 1): Promise<void> {
  for (let done = 0; done < times; done++) await userEvent.click(button(name));
}
