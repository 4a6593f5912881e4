import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, fn, screen, userEvent, within } from 'storybook/test';
import type { Action } from '../../protocol/action';
import { actionsOf, type GameState } from '../../protocol/state';
import { type Game, panelOf, type TableProps, type ViewProps } from '../frame/game';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import { Theme } from '../ui/Theme/Theme';
import { atSize } from './screens';

type Name = string | RegExp;

/** One screen, as a story's steps see it. */
export interface Hands {
  canvas: ReturnType<typeof within>;
  /** Clicks the buttons or pieces of these names, in order. */
  press: (...names: Name[]) => Promise<void>;
}

type Steps = Name[] | ((hands: Hands) => Promise<unknown>);

async function follow(steps: Steps, element: HTMLElement): Promise<void> {
  const canvas = within(element);
  async function press(...names: Name[]): Promise<void> {
    for (const name of names) await userEvent.click(await canvas.findByRole('button', { name }));
  }
  await (Array.isArray(steps) ? press(...steps) : steps({ canvas, press }));
}

export interface TableStories<S extends GameState> {
  /** Spread into the file's default export, after its title. */
  meta: Meta<ViewProps<S>>;
  /** The table at a moment. `look` runs once it is drawn. */
  showing: (view: ViewProps<S>, look?: Steps) => StoryObj<ViewProps<S>>;
  /** Makes one move on the phone's panel and on the table, which must report the same action. */
  playing: (view: ViewProps<S>, steps: { phone: Steps; table: Steps }) => StoryObj<ViewProps<S>>;
}

/** Stories of a game's wide table, in its frame, at 1440 × 900. */
export function tableStories<S extends GameState, A extends Action>(
  game: Game<S, A>,
  Table: NonNullable<Game<S, A>['Table']>,
): TableStories<S> {
  let reported: A | undefined;
  function Watched({ onChoose, ...props }: TableProps<S, A>): ReactElement {
    return <Table {...props} onChoose={(action) => onChoose((reported = action))} />;
  }
  const watched = { ...game, Table: Watched };

  async function onPhone(view: ViewProps<S>, steps: Steps): Promise<A | undefined> {
    const Panel = panelOf(game, view.state.state);
    if (!Panel) throw new Error(`${view.state.state} has no panel`);
    const onChoose = fn<(action: A) => void>();
    const phone = document.body.appendChild(document.createElement('div'));
    phone.style.cssText = 'position: fixed; top: 0; width: 390px';
    const root = createRoot(phone);
    flushSync(() =>
      root.render(
        <Theme name={game.key} className="stage-panel">
          <div>
            <Panel
              {...view}
              actions={actionsOf(view.state, view.userId) as A[]}
              onChoose={onChoose}
            />
          </div>
        </Theme>,
      ),
    );
    await follow(steps, phone).finally(() => {
      root.unmount();
      phone.remove();
    });
    await expect(onChoose).toHaveBeenCalledOnce();
    return onChoose.mock.lastCall?.[0];
  }

  const drawn = (): Promise<HTMLElement> => screen.findByRole('region', { name: 'Table' });
  return {
    meta: {
      parameters: { stage: 'screen', isTable: true },
      globals: atSize('desktop'),
      render: (view) => <GameScreen {...view} game={watched} onAction={() => undefined} />,
    },
    showing: (view, look = []) => ({
      args: view,
      async play({ canvasElement }) {
        await drawn();
        await follow(look, canvasElement);
      },
    }),
    playing: (view, steps) => ({
      args: view,
      async play({ canvasElement }) {
        await drawn();
        const expected = await onPhone(view, steps.phone);
        reported = undefined;
        await follow(steps.table, canvasElement);
        await expect(reported).toEqual(expected);
        await expect(await screen.findByRole('dialog', { name: 'Confirmation' })).toBeVisible();
      },
    }),
  };
}
