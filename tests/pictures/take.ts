// npm run pictures. Takes those of docs/pictures from seeded games, in the built app.
import sharp from 'sharp';
import { RULES } from '../../simulator/games/registry';
import { isAllowed } from '../../src/protocol/action';
import { withPhones, withSimulator } from '../bench/support';
import { startFourPlayers } from '../support/fourPlayers';
import { holdSignIn } from '../support/weight';

/** Each game is pictured at the first player's first decision of a phase, after so many moves. */
const SCENES = [
  { gamekey: 'terraforming', file: 'terraforming', phase: 'MAIN', after: 520 },
  { gamekey: 'megawatt', file: 'megawatt', phase: 'AUCTION', after: 200 },
  { gamekey: 'sevenWonders', file: 'seven-wonders', phase: 'MAIN_TURN', after: 80 },
  { gamekey: 'heliopolis', file: 'heliopolis', phase: 'MARKET_STATE', after: 150 },
  { gamekey: 'throughTheAges', file: 'through-the-ages', phase: 'ACTIONS', after: 330 },
];
const PHONE = { width: 390, height: 844 };
const LAPTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false };
const TELEVISION = { ...LAPTOP, viewport: { width: 1640, height: 923 } };
const GAP = 16;

const save = (picture, name: string) =>
  picture.webp({ quality: 85 }).toFile(`docs/pictures/${name}.webp`);

function sideBySide(phones: Buffer[]) {
  const width = GAP + phones.length * (PHONE.width + GAP);
  const create = { width, height: PHONE.height + 2 * GAP, channels: 3, background: '#14122b' };
  return sharp({ create }).composite(
    phones.map((input, index) => ({ input, left: GAP + index * (PHONE.width + GAP), top: GAP })),
  );
}

await withPhones(async (newPhone) => {
  const phones = [];
  for (const { gamekey, file, phase, after } of SCENES) {
    await withSimulator({}, async ({ url }) => {
      const table = await startFourPlayers(url, RULES[gamekey]);
      const { first } = table;
      while (table.moves < after || first.state.state !== phase || !first.actions.some(isAllowed))
        await table.play();

      async function take(address: string, device = {}) {
        const page = await newPhone({ reducedMotion: 'reduce', ...device });
        await holdSignIn(page, first.user.token);
        await page.goto(`${address}?lang=en`);
        await page.locator('[data-spot], [role=tabpanel]').first().waitFor({ state: 'attached' });
        await page.waitForLoadState('networkidle');
        return page.screenshot().finally(() => page.close());
      }

      phones.push(await take(table.address));
      await save(sharp(await take(table.address, LAPTOP)), file);
      if (gamekey === 'terraforming') {
        const television = await take(`${url}/monitor/${gamekey}/${table.gameId}`, TELEVISION);
        await save(sharp(television), 'television');
      }
      table.close();
    });
  }
  await save(sideBySide(phones), 'phones');
});
