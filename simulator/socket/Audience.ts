import { type GameState, INTRO } from '../../src/protocol/state';
import { isInsider, mayEnter } from '../tables/access';
import type { Table } from '../tables/Table';
import type { TableHost } from '../tables/TableHost';
import type { Client } from './Client';
import { StateFeed } from './StateFeed';

export interface Place {
  table: Table;
  /** Whose view the client gets; null for the public one. */
  viewer: string | null;
  /** The invitation that the client came with. */
  invite?: string;
}

interface FedPlace extends Place {
  feed: StateFeed;
}

/** Who is looking at which table. */
export class Audience {
  private readonly places = new Map<Client, FedPlace>();
  private readonly clients = new Map<string, Set<Client>>();

  constructor(
    private readonly host: TableHost,
    private readonly greetPlayer: (client: Client, table: Table) => void,
  ) {
    host.on('change', (table) => this.broadcast(table));
    host.on('secret', (table, userId) => this.broadcast(table, userId));
  }

  placeOf(client: Client): Place | undefined {
    return this.places.get(client);
  }

  clientsAt(gameId: string): Client[] {
    return [...(this.clients.get(gameId) ?? [])];
  }

  playersAt(table: Table): Client[] {
    return this.clientsAt(table.id).filter((client) =>
      table.memberOf(this.places.get(client)?.viewer ?? null),
    );
  }

  /** Sends the client the table's state, now and at each change. */
  admit(client: Client, place: Place): void {
    const { table, viewer } = place;
    const current = this.places.get(client);
    const isNew = current?.table !== table;
    if (isNew) {
      this.host.hold(table.id);
      this.dismiss(client);
    }
    const feed = isNew ? new StateFeed(client) : current.feed;
    this.places.set(client, { ...place, feed });
    if (!isNew && current.viewer !== viewer) this.reportDeparture(current);
    // Before it is listed, so that its own arrival is not the first that it hears of.
    this.host.setPresent(table, viewer, true);
    this.clients.set(table.id, (this.clients.get(table.id) ?? new Set()).add(client));
    const state = this.forOnlooker(client, place, table.stateFor(viewer));
    feed.send(state);
    // A client that already holds a state ignores an INTRO sent as `state`.
    if (state.state === INTRO) client.emit('state_intro', state);
    if (table.memberOf(viewer) && (isNew || current.viewer !== viewer))
      this.greetPlayer(client, table);
  }

  /** Sends its whole state to a client that has missed a patch. False if it is at no table. */
  resync(client: Client): boolean {
    const place = this.places.get(client);
    if (!place) return false;
    place.feed.startAfresh();
    place.feed.send(this.forOnlooker(client, place, place.table.stateFor(place.viewer)));
    return true;
  }

  dismiss(client: Client): void {
    const place = this.places.get(client);
    if (!place) return;
    const { table } = place;
    this.places.delete(client);
    const others = this.clients.get(table.id);
    others?.delete(client);
    if (others?.size === 0) this.clients.delete(table.id);
    this.reportDeparture(place);
    this.host.release(table);
  }

  private reportDeparture({ table, viewer }: Place): void {
    const isStillHere = this.clientsAt(table.id).some(
      (other) => this.places.get(other)?.viewer === viewer,
    );
    if (!isStillHere) this.host.setPresent(table, viewer, false);
  }

  /** A television has the public view, and yet shows the invitation, and may start its table. */
  private forOnlooker(
    client: Client,
    { table, viewer, invite }: Place,
    state: GameState,
  ): GameState {
    const { user } = client.data;
    if (viewer !== null || !state.table || !isInsider(table.record, user, invite)) return state;
    const info = {
      ...state.table,
      ...table.insiderInfo(null),
      ...(table.record.monitor && table.canStart(user._id) && { canStart: true }),
    };
    return { ...state, table: info };
  }

  /** Sends away whom the host has removed, or has shut out by making the table private. */
  private turnOut(client: Client, { table, viewer, invite }: Place): boolean {
    const { record } = table;
    if (record.status !== 'open' || record.kind !== 'live') return false;
    const isRemoved = viewer !== null && !!record.removed?.[viewer] && !table.memberOf(viewer);
    if (!isRemoved && (viewer !== null || mayEnter(record, client.data.user, invite))) return false;
    const info = { gameId: record.id, seats: record.seats, removed: true };
    if (isRemoved) client.emit('state_intro', { state: INTRO, table: info });
    queueMicrotask(() => client.disconnect());
    return true;
  }

  private broadcast(table: Table, onlyTo?: string): void {
    const states = new Map<string | null, GameState>();
    for (const client of this.clients.get(table.id) ?? []) {
      const place = this.places.get(client);
      if (!place || this.turnOut(client, place)) continue;
      const { viewer } = place;
      if (onlyTo !== undefined && viewer !== onlyTo) continue;
      const state = states.get(viewer) ?? table.stateFor(viewer);
      states.set(viewer, state);
      const seen = this.forOnlooker(client, place, state);
      if (state.state === INTRO) client.emit('state_intro', seen);
      else place.feed.send(seen);
      if (table.record.status === 'abandoned' && viewer === null)
        queueMicrotask(() => client.disconnect());
    }
  }
}
