import type { Agent } from 'node:https';
import type { FastifyError } from 'fastify';
import type { DestinationStream } from 'pino';
import manifest from '../package.json' with { type: 'json' };
import type { GameKey } from '../src/protocol/games';
import { readAppConfig, studioFolder } from './appConfig';
import { SearchPool } from './bots/SearchPool';
import { SlicedSearch } from './bots/SlicedSearch';
import type { Thinker } from './bots/Thinker';
import { type Clock, systemClock } from './Clock';
import { addDemoAccounts } from './demo/accounts';
import { addSamples } from './demo/samples';
import { type Games, type Rules } from './engine/rules';
import { OWN_GAMES } from './games/registry';
import { keepHouse } from './housekeeping';
import { apiRoutes } from './http/api';
import { builtApp, type Frontend } from './http/builtApp';
import { ApiError, replyWithError } from './http/errors';
import { turnAway } from './http/gate';
import { securityHeaders } from './http/headers';
import { InvitationDesk } from './http/InvitationDesk';
import { boundPort, listen } from './http/listen';
import { PasswordDesk } from './http/PasswordDesk';
import { createHttpServer } from './http/server';
import { studioRoutes } from './http/studio';
import { huntOf } from './hunt/content';
import { createMailer } from './mail/mailer';
import { MailQueue } from './mail/MailQueue';
import { logRequests, logTables, routeOf, tableLabel } from './monitoring/activity';
import { createLog } from './monitoring/log';
import { Metrics } from './monitoring/Metrics';
import { Notifier } from './notices/Notifier';
import { turnMail } from './notices/turnMail';
import { withPreview } from './preview/linkPreview';
import { publicAddress } from './publicAddress';
import type { Services } from './services';
import { databaseFile, type Settings } from './settings';
import { SocketServer } from './socket/SocketServer';
import { StorageError } from './store/database';
import { Store } from './store/store';
import { TableHost } from './tables/TableHost';
import { UserError } from './UserError';

export const MAX_BODY_BYTES = 32 * 1024;

/** Outlasts a command's write, and is too short for the other tables to feel. */
const LOCK_WAIT_MS = 100;

export interface SimulatorOptions {
  frontend?: Frontend;
  /** The games to serve. Tablée's five by default. */
  games?: Games;
  /** Played in place of those games' own. */
  rules?: Partial<Record<GameKey, Rules>>;
  clock?: Clock;
  /** Searches for the bots, in place of the worker threads. */
  thinker?: Thinker;
  /** Told of each error, in place of the log. */
  report?: Services['report'];
  /** Takes the log's lines, in place of the standard error. */
  logTo?: DestinationStream;
  /** Where the frontend has WebSockets of its own. */
  socketPaths?: string[];
  requestTimeoutMs?: number;
  mailRetryDelaysMs?: number[];
  /** Connects to push services, in place of the agent that reaches public addresses only. */
  pushAgent?: Agent;
  /** False leaves demo mode's sample games out. */
  samples?: boolean;
}

interface Route {
  method: string;
  url: string;
}

export interface Simulator extends Services {
  /** Where it listens, without a final slash. */
  url: string;
  /** Every route that it serves. */
  routes: Route[];
  close: () => Promise<void>;
}

/** A table whose rules are missing would be taken for a damaged one, and closed for good. */
function assertServed(store: Store, games: Games, settings: Settings): void {
  const missing = store.tables.gamesUnderWay().filter((key) => !games.has(key));
  if (missing.length > 0)
    throw new UserError(
      `${databaseFile(settings)} has unfinished tables of ${missing.join(', ')}, which this server lacks: serve that too, or use another data folder`,
    );
}

/** Starts the API, the socket and the app on one port. */
export async function startSimulator(
  settings: Settings,
  {
    frontend = builtApp,
    games: listed = OWN_GAMES,
    rules = {},
    clock = systemClock,
    report: reportElsewhere,
    logTo,
    samples = true,
    mailRetryDelaysMs,
    pushAgent,
    thinker,
    ...connections
  }: SimulatorOptions = {},
): Promise<Simulator> {
  const log = createLog(settings, logTo);
  const metrics = new Metrics();
  function report(error: unknown, where = 'request'): void {
    metrics.countError(where);
    if (reportElsewhere) reportElsewhere(error, where);
    else log.error({ err: error }, `Error in ${where}`);
  }
  const hunt = huntOf(settings);
  const config = readAppConfig(settings);
  if (hunt) config.huntGuests = hunt.content.guests.map(({ name }) => name);
  // A `huntBase` may name another server's hunt.
  else if (!config.huntBase) config.hunt = false;
  const secure = securityHeaders(config);
  const store = new Store(databaseFile(settings));
  if (store.migrated) log.warn(store.migrated, 'database migrated');
  const games = new Map([...listed, ...Object.entries(rules)]);
  const pool = new SearchPool((error) => report(error, 'bots'));
  const searches = new SlicedSearch(games, pool);
  const host = new TableHost({
    thinker: metrics.timed(thinker ?? searches),
    store,
    games,
    clock,
    absenceMs: settings.absenceMs,
    botDelayMs: settings.botDelayMs,
    onError: (error, gameId) => report(error, `table ${tableLabel(gameId)}`),
  });
  const app = createHttpServer(
    {
      // Only the nearest proxy is trusted: anything further in the header is the client's own claim.
      trustProxy: (_address, hop) => settings.trustProxy && hop === 0,
      bodyLimit: MAX_BODY_BYTES,
      // An address that cannot be decoded is refused before any hook runs.
      frameworkErrors: (error, _request, reply) => {
        secure(reply);
        void replyWithError(error, reply, report);
      },
    },
    connections,
  );
  const sockets = new SocketServer(app.server, { settings, store, host, clock, report });
  logRequests(app, log);
  logTables(host, log);
  metrics.watchRequests(app);
  metrics.watchTables(host);
  metrics.watchSockets(sockets);
  const publicUrl = (): string => publicAddress({ ...settings, port: boundPort(app) });
  const mailer = createMailer(settings, config.studio?.name);
  if (!mailer && !config.apiBase) config.mail = false;
  const mailQueue =
    mailer &&
    new MailQueue({
      store,
      mailer,
      clock,
      publicUrl,
      report,
      studioName: config.studio?.name,
      retryDelaysMs: mailRetryDelaysMs,
      writeNotice: (notice, user) => turnMail({ store, host, publicUrl }, notice, user),
    });
  const services: Services = {
    settings,
    store,
    host,
    clock,
    sockets,
    metrics,
    invitations: new InvitationDesk(store),
    passwords: new PasswordDesk(store),
    mailer,
    mailQueue,
    hunt,
    publicUrl,
    report,
  };

  const notifier = new Notifier({ ...services, onlookers: sockets.attention, pushAgent });

  const routes: Route[] = [];
  app.addHook('onRoute', ({ method, url }) => void routes.push({ method: String(method), url }));

  let stopHousekeeping: (() => void) | undefined;

  async function close(): Promise<void> {
    stopHousekeeping?.();
    host.close();
    searches.close();
    notifier.close();
    mailQueue?.close();
    sockets.close();
    await Promise.all([pool.close(), app.close()]);
    try {
      store.checkpoint();
    } catch (error) {
      report(error, 'database');
    }
    store.close();
  }

  try {
    assertServed(store, games, settings);
    if (!settings.hosted) await addDemoAccounts(store);
    if (!settings.hosted && samples && games.has('terraforming')) addSamples(store);
    app.setErrorHandler<FastifyError>((error, request, reply) =>
      replyWithError(error, reply, (cause) =>
        report(cause, `request ${request.method} ${routeOf(request)}`),
      ),
    );
    // Not sooner: in development Vite takes replies over, and its pages need inline scripts.
    app.addHook('onSend', async (_request, reply) => secure(reply));
    app.addHook('onRequest', async (request) => {
      const refusal = turnAway(request.raw, settings);
      if (refusal) throw new ApiError(403, refusal.code, refusal.message);
    });
    app.get('/config.json', () => ({
      ...config,
      publicUrl: publicUrl(),
      guests: settings.guests,
      demo: !settings.hosted,
    }));
    await app.register(async (api) => apiRoutes(api, services), { prefix: '/api' });
    await studioRoutes(app, config.studio, studioFolder(settings));
    await frontend(app, (page, invite) => withPreview(page, invite, services, config.studio?.name));
    store.tables.deleteEmptyReplays();
    const url = await listen(app, settings);
    store.savePublicUrl(publicUrl());
    notifier.resume();
    store.db.waitForLocks(LOCK_WAIT_MS);
    void host.resumeAll();
    // Once the tables' clocks run, since a mail says the time left.
    mailQueue?.resume();
    stopHousekeeping = keepHouse(services);
    const mode = settings.hosted ? 'hosted' : 'demo';
    const { version } = manifest;
    log.info({ version, url, mode, database: databaseFile(settings), mail: !!mailer }, 'started');
    return { ...services, url, routes, close: () => close().then(() => log.info('stopped')) };
  } catch (error) {
    await close();
    throw error instanceof StorageError
      ? new UserError(`cannot write to ${databaseFile(settings)}: ${error.message}`, {
          cause: error,
        })
      : error;
  }
}
