import type { Looking } from '../../src/protocol/notices';
import type { Clock } from '../Clock';
import type { Onlookers } from '../notices/Notifier';
import type { Audience } from './Audience';
import type { Client } from './Client';

/** What each page has said of its player. A television, or a watcher's page, is no player's. */
export class Attention implements Onlookers {
  private readonly pages = new WeakMap<Client, { isVisible: boolean; touchedAt: number }>();
  private listener: Parameters<Onlookers['onTouch']>[0] | undefined;

  constructor(
    private readonly audience: Audience,
    private readonly clock: Clock,
  ) {}

  note(client: Client, { isVisible, idleMs }: Looking): void {
    const touchedAt = this.clock.now() - (idleMs ?? (isVisible ? 0 : Infinity));
    this.pages.set(client, { isVisible, touchedAt });
    const place = this.audience.placeOf(client);
    if (place?.viewer) this.listener?.(place.table.id, place.viewer, touchedAt);
  }

  onTouch(listener: Parameters<Onlookers['onTouch']>[0]): void {
    this.listener = listener;
  }

  touchedAt(gameId: string, userId: string): number | undefined {
    const touches = this.audience
      .clientsAt(gameId)
      .filter((client) => this.audience.placeOf(client)?.viewer === userId)
      .map((client) => this.pages.get(client) ?? { isVisible: true, touchedAt: this.clock.now() })
      .flatMap(({ isVisible, touchedAt }) => (isVisible ? [touchedAt] : []));
    return touches.length > 0 ? Math.max(...touches) : undefined;
  }
}
