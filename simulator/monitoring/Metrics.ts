import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Thinker } from '../bots/Thinker';
import { HANDLERS } from '../socket/handlers';
import type { SocketServer } from '../socket/SocketServer';
import type { TableHost } from '../tables/TableHost';
import { routeOf } from './activity';

const ANSWER_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const SEARCH_SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 20];

let ofProcess: Registry | undefined;

/** Its samplers cannot be stopped, so a process has one set, started by the first scrape. */
function processRegistry(): Registry {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  return ofProcess;
}

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

/** One server's figures, for Prometheus. No label takes a value that a client chooses. */
export class Metrics {
  readonly contentType = Registry.PROMETHEUS_CONTENT_TYPE;
  private readonly registry = new Registry();
  private readonly errors = this.counter('errors_total', 'Errors reported, by part.', ['part']);

  text(): Promise<string> {
    return Registry.merge([processRegistry(), this.registry]).metrics();
  }

  /** `where` is a part of the server, which a table or a host name may follow. */
  countError(where: string): void {
    this.errors.inc({ part: where.replace(/\W.*/, '') });
  }

  watchRequests(app: FastifyInstance): void {
    const durations = this.histogram(
      'http_request_duration_seconds',
      'Time to answer a request.',
      ['method', 'route', 'status'],
      ANSWER_SECONDS,
    );
    app.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) =>
      durations.observe(
        { method: request.method, route: routeOf(request), status },
        elapsedTime / 1000,
      ),
    );
  }

  watchTables(host: TableHost): void {
    this.gauge('live_tables', 'Tables in memory.', () => host.loadedCount);
    const changes = this.counter('tables_total', 'Tables that have reached a status.', [
      'game',
      'status',
    ]);
    host.on('status', ({ gamekey: game, status }) => changes.inc({ game, status }));
    const moves = this.counter('moves_total', 'Moves stored.', ['game', 'by']);
    host.on('move', (game, isBots) => moves.inc({ game, by: isBots ? 'bot' : 'person' }));
  }

  watchSockets(sockets: SocketServer): void {
    this.gauge('sockets', 'Signed-in sockets.', () => sockets.count);
    const durations = this.histogram(
      'acknowledgement_duration_seconds',
      'Time from reading a socket message to acknowledging it.',
      ['event'],
      ANSWER_SECONDS,
    );
    sockets.prepare((client) =>
      client.use((packet: unknown[], next) => {
        const [event, acknowledge] = [String(packet[0]), packet.at(-1)];
        if (typeof acknowledge === 'function' && Object.hasOwn(HANDLERS, event)) {
          const start = performance.now();
          packet[packet.length - 1] = (outcome: unknown) => {
            acknowledge(outcome);
            durations.observe({ event }, secondsSince(start));
          };
        }
        next();
      }),
    );
  }

  /** The same thinker, timed. */
  timed(thinker: Thinker): Thinker {
    const durations = this.histogram(
      'bot_search_duration_seconds',
      'Time to search for a bot’s move or a hint, the wait for a thread included.',
      ['game', 'level', 'outcome'],
      SEARCH_SECONDS,
    );
    return {
      async think(task) {
        const end = durations.startTimer({ game: task.gamekey, level: task.level });
        try {
          const action = await thinker.think(task);
          end({ outcome: action ? 'found' : 'busy' });
          return action;
        } catch (error) {
          end({ outcome: 'failed' });
          throw error;
        }
      },
    };
  }

  private counter<L extends string>(name: string, help: string, labelNames: L[]): Counter<L> {
    return new Counter({ name: `tablee_${name}`, help, labelNames, registers: [this.registry] });
  }

  private histogram<L extends string>(
    name: string,
    help: string,
    labelNames: L[],
    buckets: number[],
  ): Histogram<L> {
    const registers = [this.registry];
    return new Histogram({ name: `tablee_${name}`, help, labelNames, buckets, registers });
  }

  /** Read at each scrape. */
  private gauge(name: string, help: string, read: () => number): Gauge {
    return new Gauge({
      name: `tablee_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }
}
