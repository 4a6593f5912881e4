import { test } from 'vitest';
import { page } from 'vitest/browser';
import { announcePlayed } from '../../.storybook/Languages';
import { loadLanguage } from '../../src/components/language/catalogue';
import { cutText } from './cutText';
import { faultsOnScreen } from './faults';
import { frenchOnScreen } from './french';
import { drawScreen } from './realFrame';
import { frame, inspect, moments, play, settle, stories, tour } from './tour';

const layoutFaults = (): string[] => [...cutText(), ...faultsOnScreen()];
const allFaults = (): string[] => [...frenchOnScreen(), ...layoutFaults()];

for (const { name, load } of moments) {
  test(name, async () => {
    const [game, view] = await load();
    await loadLanguage('en');
    await page.viewport(360, 640);
    const remove = drawScreen(game, view, 'en');
    await tour(`en.${name}`, allFaults).finally(remove);
  });
}

for (const entry of stories) {
  const { path, story, screen } = entry;
  // The hunt is in French alone.
  if (path.includes('/hunt/')) continue;
  test(story.id, async () => {
    const name = `en.${story.id}`;
    const canvas = await play(entry);
    await loadLanguage('en');
    announcePlayed('en');
    await settle();
    // A story may show what a server sent with no phrase, and says so in this parameter.
    const french = story.parameters.showsFrench ? () => [] : frenchOnScreen;
    // A larger screen has more on it than a phone.
    if (!/phone/i.test(screen)) await inspect(name, () => [...french(), ...cutText()]);
    if (story.parameters.isTable || (screen === 'tv' && path.includes('Screen.stories'))) return;
    await frame(entry, canvas, 'en');
    await page.viewport(360, 640);
    await inspect(name, () => [...french(), ...layoutFaults()]);
  });
}
