import { Encoder, type Packet, PacketType } from 'socket.io-parser';

/** The state of a packet that carries one and nothing else. */
function stateIn({ type, nsp, id, data }: Packet): object | undefined {
  if (type !== PacketType.EVENT || nsp !== '/' || id !== undefined) return undefined;
  const [event, state, ...rest] = data as unknown[];
  const isRecord = typeof state === 'object' && state !== null && !Array.isArray(state);
  return event === 'state' && rest.length === 0 && isRecord ? state : undefined;
}

/**
 * Writes the same bytes as socket.io's encoder, for less: the seats of a table share most of a
 * state, and one move shares its journal with the next. A state must never be changed in place.
 */
export class StateEncoder extends Encoder {
  private readonly lastFields = new Map<string, { value: unknown; json: string }>();
  private readonly logEntries = new WeakMap<object, string>();

  override encode(packet: Packet): unknown[] {
    const state = stateIn(packet);
    if (!state) return super.encode(packet);
    const fields: string[] = [];
    for (const [name, value] of Object.entries(state))
      if (value !== undefined) fields.push(this.encodeField(name, value));
    return [`${PacketType.EVENT}["state",{${fields.join(',')}}]`];
  }

  private encodeField(name: string, value: unknown): string {
    const last = this.lastFields.get(name);
    if (last && last.value === value) return last.json;
    const encoded =
      name === 'log' && Array.isArray(value)
        ? `[${value.map((entry) => this.encodeEntry(entry)).join(',')}]`
        : JSON.stringify(value);
    const json = `${JSON.stringify(name)}:${encoded}`;
    this.lastFields.set(name, { value, json });
    return json;
  }

  private encodeEntry(entry: unknown): string {
    if (typeof entry !== 'object' || entry === null) return JSON.stringify(entry ?? null);
    let json = this.logEntries.get(entry);
    if (json === undefined) this.logEntries.set(entry, (json = JSON.stringify(entry)));
    return json;
  }
}
