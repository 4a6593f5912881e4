import type { StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import * as v from 'valibot';
import type { Rules } from '../../simulator/engine/rules';
import { GAMES } from '../../src/catalogue/games';
import type { Game } from '../../src/components/frame/game';
import type { Action } from '../../src/protocol/action';
import { PROTOCOLS } from '../../src/protocol/games';
import { type Moment, momentSchema } from '../../src/protocol/recording';
import type { GameState } from '../../src/protocol/state';
import { Playground } from '..';

type Story = StoryObj<{ seed: string; seats: number }>;

/** Reads the file that `press` offers, which is then not saved. */
async function downloadedBy(press: () => Promise<void>): Promise<Moment> {
  let href = '';
  function intercept(event: MouseEvent): void {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    ({ href } = event.target);
  }
  addEventListener('click', intercept);
  await press().finally(() => removeEventListener('click', intercept));
  return v.parse(momentSchema, await (await fetch(href)).json());
}

/**
 * A game to play in the browser. Its test presses the buttons of `firstMove` on a phone, changes
 * seat and downloads the moment, then goes back to the first decision.
 */
export function playgroundOf<S extends GameState, A extends Action>(
  rules: Rules,
  game: Game<S, A>,
  firstMove: RegExp[],
): Story {
  const { minSeats, maxSeats } = GAMES[game.key];
  return {
    parameters: { stage: 'screen' },
    args: { seed: '1', seats: 3 },
    argTypes: { seats: { control: { type: 'range', min: minSeats, max: maxSeats } } },
    render: (args) => <Playground rules={rules} game={game} {...args} />,
    async play({ args, canvas, userEvent }) {
      // Another deal, or the wide table, has other buttons.
      if (args.seed !== '1' || args.seats !== 3 || innerWidth >= 768) return;
      const bar = within(canvas.getByRole('region', { name: 'Playground' }));
      const press = (name: string): Promise<void> =>
        userEvent.click(bar.getByRole('button', { name }));
      const download = (): Promise<Moment> => downloadedBy(() => press('Download this moment'));
      const before = await download();

      for (const name of firstMove) {
        const buttons = await canvas.findAllByRole('button', { name });
        await userEvent.click(buttons[0] as HTMLElement);
      }
      await userEvent.click(await screen.findByRole('button', { name: /^(Oui|Yes)$/ }));
      await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

      await userEvent.selectOptions(bar.getByRole('combobox', { name: 'Seat' }), '1');
      const { viewer, source, state } = await download();
      await expect(canvas.getByRole('main', { name: 'joueur2' })).toBeVisible();
      await expect(viewer.username).toBe('joueur2');
      await expect(source.step).toBeGreaterThan(before.source.step);
      await expect(state.actions?.[before.viewer.userId]).toEqual([]);
      v.assert(PROTOCOLS[game.key].stateSchema, state);

      await userEvent.selectOptions(bar.getByRole('combobox', { name: 'Seat' }), '0');
      await press('Step back');
      await expect(await download()).toEqual(before);
    },
  };
}
