import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { urlOf } from '../publicAddress';
import type { Settings } from '../settings';
import { messageOf, UserError } from '../UserError';

/** The real one, when any free port was asked for. */
export function boundPort(app: FastifyInstance): number {
  return (app.server.address() as AddressInfo).port;
}

/** Resolves to the address that the app listens at. */
export async function listen(app: FastifyInstance, { port, host }: Settings): Promise<string> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    const isInUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new UserError(
      isInUse
        ? `port ${port} is already in use; choose another with --port or PORT`
        : `cannot listen on ${host}:${port}: ${messageOf(error)}`,
      { cause: error },
    );
  }
  return urlOf(host, boundPort(app));
}
