import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { packagePath } from '../paths';
import { namesFrom, writeProject } from '../scaffold/project';
import { messageOf, UserError } from '../UserError';

const VENDOR = 'vendor';

/** Through a shell, since on Windows npm is a script. So no argument may come from the user. */
function npm(command: string, cwd: string, env?: NodeJS.ProcessEnv): boolean {
  return (
    spawnSync(`npm ${command}`, {
      cwd,
      shell: true,
      stdio: 'inherit',
      env: { ...process.env, ...env },
    }).status === 0
  );
}

/** A copy of this very Tablée, so that the project installs wherever it is moved. */
function vendorInto(folder: string): string {
  const vendor = join(folder, VENDOR);
  mkdirSync(vendor);
  if (!npm('pack --loglevel error', packagePath(), { npm_config_pack_destination: vendor })) {
    rmSync(vendor, { recursive: true });
    throw new UserError('npm could not pack Tablée. Give --from, with a tarball or a git URL');
  }
  return `file:${VENDOR}/${readdirSync(vendor)[0]}`;
}

function create(name: string, { from, install }: { from?: string; install: boolean }): void {
  const folder = resolve(name);
  const names = namesFrom(basename(folder));
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new UserError(`${folder} exists, and is not an empty folder`);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(`cannot write ${folder}: ${messageOf(error)}`, { cause: error });
  }
  const source = from !== undefined && existsSync(from) ? `file:${resolve(from)}` : from;
  writeProject(folder, names, source ?? vendorInto(folder));
  console.log(`Wrote ${names.title} in ${folder}`);
  if (install && !npm('install --no-audit --no-fund', folder))
    throw new UserError(`npm install failed. The project is whole: run it again in ${folder}`);
  const steps = [
    `cd ${/^[\w./-]+$/.test(name) ? name : `"${name}"`}`,
    ...(install ? [] : ['npm install']),
    'npm start',
  ];
  console.log(`\nTo play it:\n${steps.map((step) => `  ${step}`).join('\n')}`);
}

export function newCommand(program: Command): void {
  program
    .command('new')
    .description('write a project with a little game of your own, and install it')
    .argument('<name>', 'its folder, which also gives the game its key and title')
    .option(
      '--from <source>',
      'the tarball or git URL of the Tablée to depend on; a copy of this one by default',
    )
    .option('--no-install', 'do not run npm install')
    .action(create);
}
