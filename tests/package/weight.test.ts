import { beforeAll, expect, test } from 'vitest';
import { viteApp, weigh } from './hostPage';

const appOf = (imports: string, element: string) =>
  viteApp({ 'src/App.tsx': `${imports}\nexport const App = (props) => ${element};` });

let react: number;
beforeAll(async () => {
  react = (await weigh(appOf('', '<p />'))).kB;
});

test.each([
  ['Button', 'tablee', 10],
  ['PaymentPanel', 'tablee/terraforming', 100],
  ['PaymentPanel', 'tablee', 100],
])('%s from %s adds under %i kB to a Vite app', async (name, entry, budget) => {
  const app = appOf(`import { ${name} } from '${entry}';`, `<${name} {...props} />`);
  const { kB, text } = await weigh(app);
  console.log(`${name} from ${entry}: ${(kB - react).toFixed(1)} kB`);
  expect(kB - react).toBeLessThan(budget);
  expect(text.match(/data:(font|image)\/[\w+]+/g)).toBeNull();
  expect(text).toMatch(/@font-face[^}]*\.woff2/);
  // A container that only Megawatt's styles name.
  expect(text).not.toMatch(/@container plant/);
});

test('one moment does not bring the others', async () => {
  const imports = "import { payment } from 'tablee/terraforming/moments';";
  const { text } = await weigh(appOf(imports, '<p>{JSON.stringify(payment)}</p>'));
  const phases = ['COST_REDUCTION', 'CORPO_CHOICE', 'GAME_OVER'];
  expect(phases.filter((phase) => text.includes(phase))).toEqual(['COST_REDUCTION']);
});
