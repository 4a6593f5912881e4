// npm run bench [-- suite…]. Prints Markdown tables; docs/performance.md explains them.
import { cpus } from 'node:os';

const SUITES = ['weight', 'load', 'feel', 'wide', 'moves', 'tables', 'slow', 'history', 'crashes'];

const asked = process.argv.slice(2);
const unknown = asked.find((suite) => !SUITES.includes(suite));
if (unknown) {
  console.error(`bench: "${unknown}" is not one of ${SUITES.join(', ')}`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of asked.length > 0 ? asked : SUITES) {
  console.log(`\n## ${suite}\n`);
  await (await import(`./${suite}.ts`)).default();
}
