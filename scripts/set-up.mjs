// Brings a clone up to date: dependencies always, then the steps named as arguments.
// It runs before anything is installed, so it imports nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './chromium.mjs';
import { findNginx } from './nginx.mjs';

function run(command) {
  console.log(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

const isStale = (output, inputs) => Math.max(...inputs.map(lastChange)) > lastChange(output);

const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
const aptInstall = (packages) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y ${packages}`;

const STEPS = {
  dependencies() {
    if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
      run('npm ci --include=dev');
    }
  },

  build() {
    const inputs = [
      'src',
      'simulator',
      'scripts',
      'public',
      'index.html',
      '.browserslistrc',
      'package-lock.json',
      'vite.app.config.ts',
    ];
    const outputs = ['dist/app/index.html', 'dist/simulator/main.js'];
    if (outputs.some((output) => isStale(output, inputs))) run('npm run --silent build');
  },

  storybook() {
    const inputs = ['src', 'simulator', 'workbench', '.storybook', 'fixtures', 'package-lock.json'];
    if (isStale('storybook-static/index.html', inputs)) run('npm run --silent build-storybook');
  },

  async browser() {
    const { chromium } = await import('playwright');
    if (findChromium() || existsSync(chromium.executablePath())) return;
    run(canUseApt ? aptInstall('chromium') : 'npx playwright install chromium');
  },

  proxy() {
    if (findNginx() && spawnSync('openssl', ['version']).status === 0) return;
    if (canUseApt) run(aptInstall('nginx-light openssl'));
    else
      console.warn('The tests of TLS need nginx and openssl, and fail until both are installed.');
  },
};

for (const step of ['dependencies', ...process.argv.slice(2)]) await STEPS[step]();
