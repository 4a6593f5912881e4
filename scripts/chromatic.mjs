import { spawnSync } from 'node:child_process';

if (!process.env.CHROMATIC_PROJECT_TOKEN) {
  console.error(
    'CHROMATIC_PROJECT_TOKEN is not set. Create a project on chromatic.com and export its token; "npm run test:visual" needs none.',
  );
  process.exit(1);
}

const { status } = spawnSync('npx', ['--no', '--', 'chromatic', ...process.argv.slice(2)], {
  stdio: 'inherit',
  shell: process.platform === 'win32',
});
process.exit(status ?? 1);
