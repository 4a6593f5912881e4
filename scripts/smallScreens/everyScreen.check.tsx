import { test } from 'vitest';
import { page } from 'vitest/browser';
import { cutText } from './cutText';
import { faultsOnScreen } from './faults';
import { drawScreen, drawTelevision } from './realFrame';
import { smallFigures } from './smallFigures';
import { frame, inspect, moments, play, stories, tour } from './tour';

const SIZES = [
  [844, 390],
  [320, 568],
] as const;

const textFaults = (): string[] => [...cutText(), ...smallFigures()];

for (const { name, load } of moments) {
  test(name, async () => {
    const [game, view] = await load();
    for (const [width, height] of SIZES) {
      await page.viewport(width, height);
      const remove = drawScreen(game, view);
      await tour(name, () => [...faultsOnScreen(), ...textFaults()]).finally(remove);
    }
    // The smallest television.
    await page.viewport(1280, 720);
    const remove = drawTelevision(game, view);
    await inspect(`${name}.tv`, textFaults).finally(remove);
  });
}

for (const entry of stories) {
  const { path, story, screen } = entry;
  // A television is never this small.
  if (screen === 'tv' && path.includes('Screen.stories')) continue;
  // At these sizes a table is the phone's panel, which has stories of its own.
  if (story.parameters.isTable) continue;
  test(story.id, async () => {
    await frame(entry, await play(entry));
    for (const [width, height] of SIZES) {
      await page.viewport(width, height);
      await inspect(story.id, faultsOnScreen);
    }
  });
}
