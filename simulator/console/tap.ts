import type { Client } from '../socket/Client';
import { delayFrames } from '../socket/delay';
import type { ConsoleTable } from './ConsoleTable';

/** Makes a socket one of a console table's recorded seats, with its frames logged and delayed. */
export function tap(client: Client, table: ConsoleTable, viewer: number): void {
  const seat = table.recording.viewers[viewer];
  if (!seat) return;
  client.data = {
    ...client.data,
    user: { ...client.data.user, _id: seat.userId, username: seat.username },
  };
  delayFrames(
    client,
    () => table.controls.latencyMs,
    (direction, event, payload) =>
      table.keepFrame({ viewer, direction, event, payload: JSON.stringify(payload) ?? '' }),
  );
}
