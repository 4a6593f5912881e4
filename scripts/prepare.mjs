// npm runs this before packing, and when it installs the package from a git URL.
// It also runs it after an install in the checkout itself, where nothing needs building yet.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command = '' } = process.env;
const isOwnInstall =
  ['ci', 'install'].includes(command) && realpathSync(INIT_CWD).startsWith(realpathSync('.'));

// An installed copy, which `tablee new` packs again, is built and has no sources.
if (!isOwnInstall && existsSync('src')) {
  // `npm pack --json` owns the standard output.
  execSync('node scripts/set-up.mjs build && npm run --silent build:library', {
    stdio: ['ignore', 2, 2],
  });
}
