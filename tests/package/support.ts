import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

/** What `setUp.ts` makes once for all the test files. Each is read with Vitest's `inject`. */
declare module 'vitest' {
  interface ProvidedContext {
    tarball: string;
    /** A project with the tarball, React and Vite installed. See `projectIn`. */
    installed: string;
  }
}

// The variables that npm and Vitest set would point an inner npm at this checkout.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|command|lifecycle|config_local)|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);

/** Gives the command's output. If it fails, the error holds all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Builds the checkout, and gives the path of its tarball. */
export const pack = (folder: string): string =>
  join(folder, run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).trim());

/** What is committed, as a user would get it. */
export function gitUrl(): string {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  return `git+${pathToFileURL(resolve('.')).href}#${commit}`;
}

/** These packages, each at the version that the checkout uses. */
export const pinned = (...names: (keyof typeof manifest.devDependencies)[]): string[] =>
  names.map((name) => `${name}@${manifest.devDependencies[name]}`);

export function project(folder: string) {
  return {
    folder,
    run: (command: string, ...args: string[]) => run(folder, command, ...args),
    write(name: string, content: string) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    },
  };
}
export type Project = ReturnType<typeof project>;

/** Makes a project of that folder. It fails if any package does not support this Node. */
export function install(folder: string, ...packages: string[]): Project {
  const made = project(folder);
  made.write('package.json', '{"private": true, "type": "module"}');
  made.run('npm', 'install', '--no-audit', '--prefer-offline', '--engine-strict', ...packages);
  return made;
}

/** An empty project inside an installed one, whose packages it finds with no install of its own. */
export const projectIn = (installed: string): Project =>
  project(mkdtempSync(join(installed, 'project-')));

export interface CodeBlock {
  language: string;
  /** The path that its first line gives, in a comment. */
  file?: string;
  code: string;
}

/** The fenced blocks of a guide, in order. */
export function codeBlocks(guide: string): CodeBlock[] {
  const blocks = readFileSync(guide, 'utf8').matchAll(/^```(\w*)\n([^]*?)^```$/gm);
  return [...blocks].map(([, language, code]) => ({
    language,
    file: /^(?:\/\/|\/\*|<!--) ([\w./-]+\.\w+)(?: \*\/| -->)?\n/.exec(code)?.[1],
    code,
  }));
}
