// Saves a picture of each story, as its `play` function left it, in test-results/screenshots,
// and beside it the name of the story's file.
import { afterEach } from 'vitest';
import { commands, page } from 'vitest/browser';
import { reactIsIdle } from './reactIsIdle';

const STILL = `
  html, body { height: 100%; overflow: hidden }
  [data-motion] { visibility: hidden }
  * { caret-color: transparent !important }`;

afterEach(async ({ task }) => {
  const { storyId } = task.meta as { storyId?: string };
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = STILL;
  await reactIsIdle();
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  // A dialog takes the focus a frame after it opens.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const root = (import.meta.env as { PROJECT_ROOT?: string }).PROJECT_ROOT;
  await page.screenshot({ path: `${root}/test-results/screenshots/${storyId}.png` });
  await commands.writeFile(`test-results/screenshots/${storyId}.source`, task.file.name);
  style.remove();
});
