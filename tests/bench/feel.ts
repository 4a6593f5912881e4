import { percentile, printTable, slowDown, verdict, withPhones } from './support';
import { heaviestPanels, measureTaps } from './taps';

const TARGET_MS = 200;

/** A fixed piece of work in a slowed page: how fast the machine is at this moment. */
async function yardstickMs(page) {
  const times = await page.evaluate(() =>
    Array.from({ length: 9 }, () => {
      const start = performance.now();
      document.body.innerHTML = '<p>Tablée</p>'.repeat(1000);
      return document.body.offsetHeight && performance.now() - start;
    }),
  );
  await page.close();
  return percentile(times, 0.5);
}

export default () =>
  withPhones(async (newPhone) => {
    const phone = {
      async open() {
        const page = await newPhone();
        await slowDown(page);
        return page;
      },
      controls: '[aria-label=JOUER] button',
    };
    const rows = [];
    for (const { name, file } of heaviestPanels(2)) {
      const { slowest, columns } = await measureTaps(phone, file);
      rows.push({
        Panel: name,
        ...columns,
        'Yardstick, ms': Math.round(await yardstickMs(await phone.open())),
        Target: verdict(slowest <= TARGET_MS),
      });
    }
    printTable(rows);
  });
