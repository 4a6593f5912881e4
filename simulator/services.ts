import type { Settings } from './settings';
import type { SocketServer } from './socket/SocketServer';
import type { Store } from './store/store';
import type { TableHost } from './tables/TableHost';

/** What the routes work with. */
export interface Services {
  settings: Settings;
  store: Store;
  host: TableHost;
  sockets: SocketServer;
  report: (error: unknown, where?: string) => void;
}
