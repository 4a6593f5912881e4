import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    english: { type: 'boolean' },
    tables: { type: 'boolean' },
    pictures: { type: 'boolean' },
    name: { type: 'string', short: 't' },
  },
});

const { status } = spawnSync(
  process.execPath,
  [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config',
    'vitest.smallScreens.config.ts',
    `${values.tables ? 'tables' : values.english ? 'english' : 'everyScreen'}.check`,
    ...(values.name ? ['--testNamePattern', values.name] : []),
  ],
  {
    stdio: 'inherit',
    env: { ...process.env, ONLY_PATHS: positionals.join(), PICTURES: values.pictures ? '1' : '' },
  },
);
process.exitCode = status ?? 1;
