import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './simulator';

/** A self-signed certificate for a name such as `DNS:games.example` or `IP:127.0.0.1`. Needs openssl. */
export function certificateFor(name: string) {
  const folder = temporaryFolder();
  const [certFile, keyFile] = [join(folder, 'fullchain.pem'), join(folder, 'privkey.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Test';
  execFileSync(
    'openssl',
    [
      ...request.split(' '),
      '-addext',
      `subjectAltName=${name}`,
      '-out',
      certFile,
      '-keyout',
      keyFile,
    ],
    { stdio: 'pipe' },
  );
  return { folder, certFile, cert: readFileSync(certFile), key: readFileSync(keyFile) };
}
