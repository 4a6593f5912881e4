// What the checks share: every moment and story, and the way through a screen.
import { composeStories, setProjectAnnotations } from '@storybook/react-vite';
import { afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import preview from '../../.storybook/preview';
import { reactIsIdle } from '../../.storybook/reactIsIdle';
import type { Game, ViewProps } from '../../src/components/frame/game';
import { GAME_LOADERS } from '../../src/components/games';
import type { Language } from '../../src/components/language/contexts';
import { GAME_KEYS } from '../../src/protocol/games';
import type { Moment } from '../../src/protocol/recording';
import { actionsOf } from '../../src/protocol/state';
import { scrollAllToTop } from './geometry';
import { frameStory } from './realFrame';

export interface Story {
  id: string;
  args: Partial<ViewProps>;
  parameters: { stage?: string; showsFrench?: string; isTable?: boolean; isWalk?: boolean };
  globals: { viewport?: { value?: string } };
  run: (context: { canvasElement: HTMLElement }) => Promise<void>;
}

const { ONLY_PATHS = '', PICTURES, PROJECT_ROOT } = import.meta.env as Record<string, string>;
const MOMENTS = import.meta.glob<Moment>('/fixtures/moments/*/*.json', { import: 'default' });
const STORIES = import.meta.glob<Parameters<typeof composeStories>[0]>('/src/**/*.stories.tsx');

const wanted = <T>(files: Record<string, T>): [string, T][] =>
  Object.entries(files).filter(([path]) =>
    ONLY_PATHS.split(',').some((part) => path.includes(part)),
  );

async function gameAt(path: string): Promise<Game | undefined> {
  const key = GAME_KEYS.find((each) => path.includes(`/${each}/`));
  return key && GAME_LOADERS[key]();
}

/** Lets deferred renders and resize observers run, until a frame passes without a change. */
export async function settle(): Promise<void> {
  let hasChanged = true;
  const changes = new MutationObserver(() => (hasChanged = true));
  changes.observe(document.body, { childList: true, subtree: true });
  while (hasChanged) {
    hasChanged = false;
    await reactIsIdle();
    await new Promise((drawn) =>
      requestAnimationFrame(() => requestIdleCallback(drawn, { timeout: 100 })),
    );
  }
  changes.disconnect();
  await document.fonts.ready;
}

// A row that is drawn only once it is in view would need a frame after each scroll.
document.head.appendChild(document.createElement('style')).textContent =
  '* { content-visibility: visible !important }';

async function picture(name: string): Promise<void> {
  scrollAllToTop();
  // The picture is of the body, which must end where the window does.
  document.body.style.cssText = 'height: 100dvh; overflow: hidden';
  await page.screenshot({ path: `${PROJECT_ROOT}/test-results/small-screens/${name}.png` });
  document.body.style.cssText = '';
}

const faults: string[] = [];

/** Fails the test, once it is over, with what `find` sees on the page now. */
export async function inspect(name: string, find: () => string[]): Promise<void> {
  await settle();
  const size = `${innerWidth}x${innerHeight}`;
  if (PICTURES) await picture(`${name}.${size}`);
  faults.push(...find().map((fault) => `${name} at ${size}: ${fault}`));
}

afterEach(() => {
  const found = faults.splice(0);
  if (found.length > 0) throw Object.assign(new Error(`\n${found.join('\n')}`), { stack: '' });
});

/** Inspects the phase's panel, the question of its main button, and each consult tab. */
export async function tour(name: string, find: () => string[]): Promise<void> {
  await inspect(name, find);
  const main = document.querySelector<HTMLElement>(
    '[data-pane=play]:not([hidden]) button[data-variant=primary]:enabled',
  );
  if (main) {
    main.click();
    await inspect(`${name}.pressed`, find);
    await userEvent.keyboard('{Escape}');
    await expect.poll(() => document.querySelector('[role=dialog]')).toBeNull();
  }
  document.querySelector<HTMLElement>('main [role=tablist] > :last-child')?.click();
  await settle();
  const tabs = document.querySelector('[data-pane=consult] [role=tablist]');
  for (const tab of tabs?.querySelectorAll<HTMLElement>('[role=tab]') ?? []) {
    tab.click();
    const label = tab.firstChild?.textContent;
    await inspect(`${name}.${label?.replace(/\W/g, '')}`, find);
    const inspected = document.querySelector('[data-pane=consult] [role=tabpanel]');
    expect(inspected?.ariaLabel, 'the tab that was inspected').toBe(label);
  }
}

export const moments = wanted(MOMENTS).map(([path, read]) => ({
  name: path.replace(/^.*\/(\w+)\/(.+)\.json$/, '$1-$2'),
  async load(): Promise<[Game, ViewProps]> {
    const [{ state, viewer }, game] = await Promise.all([read(), gameAt(path)]);
    if (!game) throw new Error(`${path} belongs to no game`);
    return [game, { state, userId: viewer.userId }];
  },
}));

beforeAll(setProjectAnnotations(preview).beforeAll);
const screens: Record<string, { styles: { width: string; height: string } }> =
  preview.parameters?.viewport.options;
const storyFiles = await Promise.all(
  wanted(STORIES).map(async ([path, load]) =>
    Object.values<Story>(composeStories(await load())).map((story) => ({
      path,
      story,
      screen: story.globals.viewport?.value ?? 'phone',
    })),
  ),
);
// A walk goes through many screens that have stories of their own.
export const stories = storyFiles.flat().filter(({ story }) => !story.parameters.isWalk);

/** Draws a story at its own size, for which its `play` function is written, and plays it. */
export async function play({ story, screen }: (typeof stories)[number]): Promise<HTMLElement> {
  const { width = '', height = '' } = screens[screen]?.styles ?? {};
  await page.viewport(parseInt(width), parseInt(height));
  const canvasElement = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => canvasElement.remove());
  await story.run({ canvasElement });
  return canvasElement;
}

/** Gives a game's panel no more room than it has under the real bar, strip and news. */
export async function frame(
  { path, story }: (typeof stories)[number],
  canvas: HTMLElement,
  language?: Language,
): Promise<void> {
  const { state, userId } = story.args;
  const game = story.parameters.stage === 'panel' && (await gameAt(path));
  if (game && state && userId && actionsOf(state, userId).length > 0)
    onTestFinished(frameStory(canvas, game, { state, userId }, language));
}
