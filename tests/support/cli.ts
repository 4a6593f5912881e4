import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { BUILT_CLI, CLEAN_ENV } from './process';

export const tablee = (args: string[], input?: string) =>
  spawnSync(process.execPath, [BUILT_CLI, ...args], { env: CLEAN_ENV, encoding: 'utf8', input });

export function expectOneLineError(args: string[], cause: string) {
  const { status, stderr } = tablee(args);
  expect({ status, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    lines: [expect.stringContaining(cause)],
  });
}
