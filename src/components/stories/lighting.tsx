import type { StoryObj } from '@storybook/react-vite';
import { type ReactElement, Suspense, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { expect, waitFor } from 'storybook/test';
import { at } from '../../catalogue/lists';
import { type Action, isAllowed } from '../../protocol/action';
import { type Recording, statesOf } from '../../protocol/recording';
import { actionsOf, type GameState } from '../../protocol/state';
import type { Game, QuestionProps } from '../frame/game';
import { GameScreen } from '../frame/GameScreen/GameScreen';
import type { Guide } from '../lighting/guide';
import { MoveSummary } from '../lighting/MoveSummary/MoveSummary';
import { atSize } from './screens';
import { fetchRecording } from './timeline';

const MOST_PRESSES = 60;

const once = <T,>(look: () => T): Promise<T> => waitFor(look, { interval: 5, timeout: 10_000 });
const frame = (): Promise<number> => new Promise(requestAnimationFrame);

/** The control that is lit, once a tap in the middle of its ring would reach it. */
export function litControl(): Promise<Element> {
  return once(() => {
    const control = document.querySelector('[data-lit]');
    const ring = document.querySelector('[data-ring]')?.getBoundingClientRect();
    if (!control || !ring) throw new Error('nothing is lit');
    const hit = document.elementFromPoint(ring.x + ring.width / 2, ring.y + ring.height / 2);
    if (!hit || !(control.closest('[data-piece]') ?? control).contains(hit))
      throw new Error(`${control.getAttribute('data-control')} is out of reach`);
    return control;
  });
}

/** Presses what is lit, up to the confirmation. Gives its Oui. */
export async function followTheLight(): Promise<HTMLElement> {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const control = await litControl();
    if (control instanceof HTMLElement && control.dataset.control === 'yes') return control;
    flushSync(() =>
      control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true })),
    );
    await frame();
  }
  throw new Error('the light goes round in circles');
}

interface Trial extends QuestionProps {
  kind: string;
  name: string;
}

function trialOf(guide: Guide, move: QuestionProps): Trial {
  const { kind } = guide.readMove(move.state.state, move.action);
  return { ...move, kind, name: `${move.state.state} ${kind}` };
}

/** For each phase and kind of move: the first and the last that were played, and some that were not. */
function trialsIn(recordings: Recording[], guide: Guide, fill: (trial: Trial) => Action): Trial[] {
  const found = new Map<string, Trial>();
  for (const recording of recordings) {
    for (const [viewer, { userId }] of recording.viewers.entries()) {
      for (const [step, state] of statesOf(recording, viewer).entries()) {
        const sent = recording.steps[step + 1]?.sent;
        if (!state || sent?.viewer !== viewer) continue;
        const trialHere = (action: Action): Trial => trialOf(guide, { state, userId, action });
        const played = trialHere(sent.action);
        if (!found.has(`first ${played.name}`)) found.set(`first ${played.name}`, played);
        found.set(`last ${played.name}`, played);
        for (const offered of actionsOf(state, userId).filter(isAllowed).map(trialHere))
          found.set(`offered ${offered.name}`, { ...offered, action: fill(offered) });
      }
    }
  }
  return [...found.values()];
}

/** Lists are in the order of the presses, and a count of 0 may be written or not. */
function plain(action: Action): unknown {
  return JSON.parse(JSON.stringify(action), (key, value: unknown) =>
    Array.isArray(value) && key !== 'preludes' ? value.map(String).sort() : value || undefined,
  );
}

interface Showing {
  trial: Trial;
  lit: Action;
  onAction: (action: Action) => void;
}

let show: (showing: Showing) => void;

function Bench({ game }: { game: Game }): ReactElement | undefined {
  const [showing, setShowing] = useState<Showing>();
  useEffect(() => {
    show = (next) => flushSync(() => setShowing(next));
  }, []);
  if (!showing) return undefined;
  const { trial, ...props } = showing;
  const { name, kind, action, ...view } = trial;
  return (
    <div key={JSON.stringify([name, view.userId, action])}>
      <GameScreen game={game} {...view} {...props} />
      <p hidden data-summary>
        <Suspense>
          <MoveSummary game={game} {...view} action={action} />
        </Suspense>
      </p>
    </div>
  );
}

interface Setting<S extends GameState, A extends Action> {
  game: Game<S, A>;
  guide: Guide<S, A>;
  /** The addresses of the game's recordings. */
  urls: string[];
  /** The kinds of move to make. */
  kinds: string[];
  /** Moves that no recording offers. */
  written?: QuestionProps<S, A>[];
  /** Gives an offer its inputs. */
  fill?: (trial: QuestionProps<S, A>) => A;
}

/** Makes every kind of move by pressing only what is lit, after a start toward another move. */
export function everyMoveLit<S extends GameState, A extends Action>(
  setting: Setting<S, A>,
  size: Parameters<typeof atSize>[0],
): StoryObj {
  const {
    game,
    guide,
    urls,
    kinds,
    written = [],
    fill,
  } = setting as unknown as Setting<GameState, Action>;
  const filled = fill ?? (({ action }) => action);
  return {
    parameters: { stage: 'screen', isWalk: true },
    globals: atSize(size),
    render: () => <Bench game={game} />,
    async play() {
      const trials = [
        ...trialsIn(await Promise.all(urls.map(fetchRecording)), guide, filled),
        ...written.map((move) => trialOf(guide, move)),
      ].filter(({ kind }) => kinds.includes(kind));
      const tried = new Set(trials.map(({ kind }) => kind));
      await expect([...tried].sort()).toEqual([...kinds].sort());

      for (const [index, trial] of trials.entries()) {
        const sent: Action[] = [];
        const onAction = (action: Action): void => void sent.push(action);
        try {
          if (index % 2 === 1) {
            const offers = actionsOf(trial.state, trial.userId).filter(isAllowed);
            const lit = filled({ ...trial, action: at(offers, index % offers.length) });
            show({ trial, lit, onAction });
            await followTheLight();
          }
          show({ trial, lit: trial.action, onAction });
          await frame();
          (await followTheLight()).click();
          await once(() => {
            if (!document.querySelector('[data-summary]')?.textContent)
              throw new Error('no summary');
          });
        } catch (error) {
          const { name, action } = trial;
          throw new Error(`${name}: ${String(error).slice(0, 200)} ${JSON.stringify(action)}`);
        }
        await expect(sent.map(plain), trial.name).toMatchObject([plain(trial.action)]);
      }
    },
  };
}
