// Draws each game's art as the picture of its invitations. Chat applications show no SVG.
import { chromium } from 'playwright';
import sharp from 'sharp';
import { createServer } from 'vite';
import { PREVIEW_SIZE } from '../../simulator/preview/linkPreview';
import { GAME_KEYS } from '../../src/protocol/games';
import { findChromium } from '../chromium.mjs';

const vite = await (await createServer({ server: { host: '127.0.0.1', port: 0 } })).listen();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: PREVIEW_SIZE });
  for (const gamekey of GAME_KEYS) {
    await page.goto(`${vite.resolvedUrls?.local[0]}scripts/previews/index.html?${gamekey}`);
    const picture = await page.locator('body > svg').screenshot();
    await sharp(picture).png({ palette: true }).toFile(`public/previews/${gamekey}.png`);
  }
} finally {
  await Promise.all([browser.close(), vite.close()]);
}
