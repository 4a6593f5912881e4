import { Encoder, type Packet, PacketType } from 'socket.io-parser';
import type { GameState, LogEntry } from '../../src/protocol/state';

/** Whether the packet is this event, with no namespace and no acknowledgement. */
function isBare({ type, nsp, id, data }: Packet, event: string): boolean {
  return (
    type === PacketType.EVENT && nsp === '/' && id === undefined && (data as unknown[])[0] === event
  );
}

/** The state of a packet that carries one and nothing else. */
function stateIn(packet: Packet): GameState | undefined {
  if (!isBare(packet, 'state')) return undefined;
  const [, state, ...rest] = packet.data as [string, GameState?, ...unknown[]];
  return rest.length === 0 ? state : undefined;
}

/**
 * Turns a journal entry into JSON once, where socket.io's encoder searches it for binary data and
 * writes it again with each of the next fifty states. With that one, `npm run bench` has a
 * Terraforming move cost a quarter more, and the server does not always keep up with 1,000 tables.
 * A patch is spared the search.
 */
export class StateEncoder extends Encoder {
  private readonly entries = new WeakMap<LogEntry, string>();

  override encode(packet: Packet): unknown[] {
    if (isBare(packet, 'patch')) return [PacketType.EVENT + JSON.stringify(packet.data)];
    const state = stateIn(packet);
    if (!Array.isArray(state?.log) || state.state === undefined) return super.encode(packet);
    const fields = JSON.stringify({ ...state, log: undefined }).slice(1, -1);
    const log = state.log.map((entry) => this.encodeEntry(entry)).join(',');
    return [`${PacketType.EVENT}["state",{${fields},"log":[${log}]}]`];
  }

  private encodeEntry(entry: LogEntry): string {
    // A recording may hold anything.
    if (typeof entry !== 'object' || entry === null) return JSON.stringify(entry ?? null);
    let json = this.entries.get(entry);
    if (json === undefined) this.entries.set(entry, (json = JSON.stringify(entry)));
    return json;
  }
}
