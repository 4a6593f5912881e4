import type { FastifyInstance } from 'fastify';
import type { Services } from '../services';
import { accountRoutes } from './accounts';
import { adminRoutes } from './admin';
import { adminTableRoutes } from './adminTables';
import { consoleRoutes } from './console';
import { credentialRoutes } from './credentials';
import { ApiError } from './errors';
import { historyRoutes } from './history';
import { huntRoutes } from './hunt';
import { invitationRoutes } from './invitations';
import { ladderRoutes } from './ladder';
import { noticeRoutes } from './notices';
import { personalDataRoutes } from './personalData';
import { sessionRoutes } from './sessions';
import { signInRoutes } from './signIn';
import { tableRoutes } from './tables';
import { transferRoutes } from './transfers';

const ROUTES = [
  signInRoutes,
  accountRoutes,
  credentialRoutes,
  sessionRoutes,
  personalDataRoutes,
  adminRoutes,
  adminTableRoutes,
  tableRoutes,
  invitationRoutes,
  transferRoutes,
  historyRoutes,
  ladderRoutes,
  noticeRoutes,
  consoleRoutes,
  huntRoutes,
];

/** Everything under `/api`. */
export function apiRoutes(api: FastifyInstance, services: Services): void {
  api.addHook('onSend', async (_request, reply) => {
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-store');
  });
  api.get('/health', () => ({ ok: true }));
  for (const routes of ROUTES) routes(api, services);
  api.all('/*', () => {
    throw new ApiError(404, 'NotFound', 'There is no such call.');
  });
}
