// npm runs this before packing, and when it installs the package from a git URL.
// It also runs it after an install in the checkout itself, where nothing needs building yet.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command = '' } = process.env;
const isOwnInstall =
  ['ci', 'install'].includes(command) && realpathSync(INIT_CWD).startsWith(realpathSync('.'));

if (!isOwnInstall) {
  // `npm pack --json` owns the standard output.
  execSync('node scripts/set-up.mjs build && npm run --silent build:library', {
    stdio: ['ignore', 2, 2],
  });
}
