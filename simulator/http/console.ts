import { existsSync } from 'node:fs';
import { basename, relative } from 'node:path';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { controlsSchema } from '../../src/protocol/console';
import { ConsoleTable } from '../console/ConsoleTable';
import { listFixtures, ownFixtures } from '../console/fixtures';
import { tap } from '../console/tap';
import { readRecording, writeMoment } from '../recordings/files';
import type { Services } from '../services';
import { UserError } from '../UserError';
import { requirePlayer } from './access';
import { ApiError, parse } from './errors';

const TABLES_KEPT = 4;

const openingSchema = v.object({ path: v.string() });
const seatSchema = v.object({ viewer: v.pipe(v.number(), v.integer(), v.minValue(0)) });
const momentNameSchema = v.object({ name: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)) });

type TableRequest = FastifyRequest<{ Params: { gameId: string }; Querystring: { after?: string } }>;

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new ApiError(400, 'FileError', error.message) : error;
  }
}

/** The developer console. Hosted mode has none of it. */
export function consoleRoutes(
  api: FastifyInstance,
  { settings, store, host, sockets }: Services,
): void {
  if (settings.hosted) return;
  const tables = new Map<string, ConsoleTable>();

  sockets.prepare((client) => {
    const { table: gameId, seat } = client.handshake.query;
    const table = tables.get(String(gameId));
    if (table)
      tap(
        client,
        table,
        table.recording.viewers.findIndex(({ userId }) => userId === seat),
      );
  });

  function tableOf(request: TableRequest): ConsoleTable {
    requirePlayer(store, request);
    const table = tables.get(request.params.gameId);
    if (!table) throw new ApiError(404, 'TableNotFound', 'The simulator has closed this table.');
    return table;
  }

  function seatOf(request: TableRequest): { table: ConsoleTable; viewer: number; userId: string } {
    const table = tableOf(request);
    const { viewer } = parse(seatSchema, request.body);
    const userId = table.recording.viewers[viewer]?.userId;
    if (userId === undefined)
      throw new ApiError(400, 'InvalidRequest', 'The recording has no such viewer.');
    return { table, viewer, userId };
  }

  api.get('/simulator/fixtures', (request) => {
    requirePlayer(store, request);
    return listFixtures().map(({ path, kind }) => ({ path, kind }));
  });

  api.post('/simulator/tables', (request) => {
    requirePlayer(store, request);
    const { path } = parse(openingSchema, request.body);
    const fixture = listFixtures().find((listed) => listed.path === path);
    if (!fixture) throw new ApiError(404, 'NotFound', 'There is no such fixture.');
    const recording = explained(() => readRecording(fixture.file));
    const table = host.adopt((context) => new ConsoleTable(recording, basename(path), context));
    tables.set(table.id, table);
    for (const old of [...tables.values()].slice(0, -TABLES_KEPT)) {
      tables.delete(old.id);
      old.stop();
      host.release(old);
    }
    return table.status();
  });

  api.get('/simulator/tables/:gameId', (request: TableRequest) =>
    tableOf(request).status(Number(request.query.after) || 0),
  );

  api.patch('/simulator/tables/:gameId', (request: TableRequest) => {
    const table = tableOf(request);
    table.drive(parse(v.partial(controlsSchema), request.body));
    return table.status(Infinity);
  });

  api.post('/simulator/tables/:gameId/drop', (request: TableRequest) => {
    const { table, userId } = seatOf(request);
    for (const client of sockets.audience.clientsAt(table.id)) {
      if (client.data.user._id === userId) client.conn.close();
    }
    return {};
  });

  api.post('/simulator/tables/:gameId/moments', (request: TableRequest) => {
    const { table, viewer } = seatOf(request);
    const file = ownFixtures(
      'moments',
      table.recording.gamekey,
      `${parse(momentNameSchema, request.body).name}.json`,
    );
    const shown = relative('.', file);
    if (existsSync(file)) throw new ApiError(409, 'NameTaken', `${shown} already exists.`);
    explained(() => writeMoment(file, table.momentOf(viewer)));
    return { file: shown };
  });
}
