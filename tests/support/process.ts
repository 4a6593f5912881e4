import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const BUILT_CLI = resolve('dist/simulator/main.js');

/** The environment without the settings that a developer's shell may hold. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  TMPDIR: process.env.TMPDIR,
};

/** Runs `tablee serve` in a process of its own, and resolves once it has printed its address. */
export async function spawnSimulator(
  flags: string[],
  { cli = BUILT_CLI, command = 'serve', cwd = '.', env = {} } = {},
) {
  const child = spawn(process.execPath, [cli, command, ...flags], {
    cwd,
    env: { ...CLEAN_ENV, PORT: '0', BOT_DELAY_MS: '0', ...env },
  });
  const exited = once(child, 'exit');
  let output = '';
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += chunk));
  const url = await new Promise<string>((found, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk;
      const address = /running at (\S+)\n/.exec(output)?.[1];
      if (address) found(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`the simulator stopped: ${output}`)));
  });
  return {
    url,
    pid: child.pid!,
    output: () => output,
    /** The standard error alone. */
    log: () => log,
    closeLog: () => child.stderr.destroy(),
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
