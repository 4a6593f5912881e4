import { composeStories, setProjectAnnotations } from '@storybook/react-vite';
import { afterEach, beforeAll, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import preview from '../../.storybook/preview';
import type { Game, ViewProps } from '../../src/components/frame/game';
import { GAME_LOADERS } from '../../src/components/games';
import { GAME_KEYS } from '../../src/protocol/games';
import type { Moment } from '../../src/protocol/recording';
import { actionsOf } from '../../src/protocol/state';
import { faultsOnScreen } from './faults';
import { scrollAllToTop } from './geometry';
import { drawScreen, frameStory } from './realFrame';

interface Story {
  id: string;
  args: Partial<ViewProps>;
  parameters: { stage?: string };
  globals: { viewport?: { value?: string } };
  run: (context: { canvasElement: HTMLElement }) => Promise<void>;
}

const SIZES = [
  [844, 390],
  [320, 568],
] as const;
const { ONLY_PATHS = '', PICTURES, PROJECT_ROOT } = import.meta.env as Record<string, string>;
const MOMENTS = import.meta.glob<Moment>('/fixtures/moments/*/*.json', { import: 'default' });
const STORIES = import.meta.glob<Parameters<typeof composeStories>[0]>('/src/**/*.stories.tsx');

const wanted = <T,>(files: Record<string, T>): [string, T][] =>
  Object.entries(files).filter(([path]) =>
    ONLY_PATHS.split(',').some((part) => path.includes(part)),
  );

async function gameAt(path: string): Promise<Game | undefined> {
  const key = GAME_KEYS.find((each) => path.includes(`/${each}/`));
  return key && GAME_LOADERS[key]();
}

/** Lets deferred renders and resize observers run, until a frame passes without a change. */
async function settle(): Promise<void> {
  let hasChanged = true;
  const changes = new MutationObserver(() => (hasChanged = true));
  changes.observe(document.body, { childList: true, subtree: true });
  while (hasChanged) {
    hasChanged = false;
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

async function inspect(name: string): Promise<void> {
  await settle();
  const size = `${innerWidth}x${innerHeight}`;
  if (PICTURES) await picture(`${name}.${size}`);
  faults.push(...faultsOnScreen().map((fault) => `${name} at ${size}: ${fault}`));
}

/** The phase's panel, the question of its main button, and each consult tab. */
async function tour(name: string): Promise<void> {
  await inspect(name);
  const main = document.querySelector<HTMLElement>(
    '[aria-label=JOUER] button[data-variant=primary]:enabled',
  );
  if (main) {
    main.click();
    await inspect(`${name}.pressed`);
    document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  }
  document.querySelector<HTMLElement>('[aria-label=Vue] > :last-child')?.click();
  await settle();
  for (const tab of document.querySelectorAll<HTMLElement>('[aria-label=Consulter] > *')) {
    tab.click();
    await inspect(`${name}.${tab.firstChild?.textContent?.replace(/\W/g, '')}`);
  }
}

afterEach(() => {
  const found = faults.splice(0);
  if (found.length > 0) throw Object.assign(new Error(`\n${found.join('\n')}`), { stack: '' });
});

for (const [path, load] of wanted(MOMENTS)) {
  const name = path.replace(/^.*\/(\w+)\/(.+)\.json$/, '$1-$2');
  test(name, async () => {
    const [{ state, viewer }, game] = await Promise.all([load(), gameAt(path)]);
    if (!game) throw new Error(`${path} belongs to no game`);
    for (const [width, height] of SIZES) {
      await page.viewport(width, height);
      const remove = drawScreen(game, { state, userId: viewer.userId });
      await tour(name).finally(remove);
    }
  });
}

beforeAll(setProjectAnnotations(preview).beforeAll);
const screens: Record<string, { styles: { width: string; height: string } }> =
  preview.parameters?.viewport.options;
const storyFiles = await Promise.all(
  wanted(STORIES).map(async ([path, load]) => ({
    path,
    stories: Object.values<Story>(composeStories(await load())),
  })),
);

for (const { path, stories } of storyFiles) {
  for (const story of stories) {
    const screen = story.globals.viewport?.value ?? 'phone';
    // A television is never this small.
    if (screen === 'tv' && path.includes('Screen.stories')) continue;
    test(story.id, async () => {
      // A `play` function is written for its story's own size.
      const { width = '', height = '' } = screens[screen]?.styles ?? {};
      await page.viewport(parseInt(width), parseInt(height));
      const canvasElement = document.body.appendChild(document.createElement('div'));
      onTestFinished(() => canvasElement.remove());
      await story.run({ canvasElement });
      const { state, userId } = story.args;
      const game = story.parameters.stage === 'panel' && (await gameAt(path));
      if (game && state && userId && actionsOf(state, userId).length > 0)
        onTestFinished(frameStory(canvasElement, game, { state, userId }));
      for (const [width, height] of SIZES) {
        await page.viewport(width, height);
        await inspect(story.id);
      }
    });
  }
}
