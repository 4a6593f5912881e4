import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findNginx } from '../../scripts/nginx.mjs';
import { temporaryFolder } from './simulator';

/** For a program that cannot be told to take any. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs nginx as one process, with `site` in its `http` block, until the test ends. */
export async function runNginx(site: string) {
  const nginx = findNginx();
  if (!nginx)
    throw new Error('this test needs nginx: install it, as with "apt install nginx-light"');
  const folder = temporaryFolder();
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${buffers.join(' ')} ${site} }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf']);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  // It writes this file once it listens.
  await expect
    .poll(() => existsSync(join(folder, 'nginx.pid')) || `nginx has not started: ${complaints}`)
    .toBe(true);
}
