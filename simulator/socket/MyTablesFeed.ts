import type { MyTables } from '../../src/protocol/pace';
import type { Client } from './Client';

/** Changes that come together are sent as one. */
const DELAY_MS = 50;

/** Sends an account's list of tables to its sockets that show it, now and at each change. */
export class MyTablesFeed {
  private readonly followers = new Map<string, Set<Client>>();
  private readonly outdated = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  /** `listOf` gives undefined when the list cannot be read. */
  constructor(private readonly listOf: (userId: string) => MyTables | undefined) {}

  follow(client: Client): void {
    const userId = client.data.user._id;
    const clients = this.followers.get(userId) ?? new Set();
    if (clients.has(client)) return;
    this.followers.set(userId, clients.add(client));
    this.send(userId, [client]);
  }

  forget(client: Client): void {
    const userId = client.data.user._id;
    const clients = this.followers.get(userId);
    clients?.delete(client);
    if (clients?.size === 0) this.followers.delete(userId);
  }

  refresh(userIds: readonly string[]): void {
    for (const userId of userIds) if (this.followers.has(userId)) this.outdated.add(userId);
    if (this.outdated.size > 0) this.timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    this.followers.clear();
  }

  private flush(): void {
    const userIds = [...this.outdated];
    this.timer = undefined;
    this.outdated.clear();
    for (const userId of userIds) this.send(userId, this.followers.get(userId) ?? []);
  }

  private send(userId: string, clients: Iterable<Client>): void {
    const list = this.listOf(userId);
    if (list) for (const client of clients) client.emit('my_tables', list);
  }
}
