import type { Services } from './services';

const EVERY_MS = 10 * 60_000;

/** A finished game keeps its guests' names: it is the other players' history too. */
function removeUnusedGuests({ store, host, sockets }: Services): void {
  for (const userId of new Set([...store.guests.idle(), ...store.guests.lockedOut()])) {
    if (!store.tables.activeOf(userId).every(({ id }) => host.leave(id, userId).ok)) continue;
    store.users.remove(userId);
    sockets.closeWhere((session) => session.user._id === userId);
  }
}

/** Now and then removes what nobody will come back for. Returns the function that stops it. */
export function keepHouse(services: Services): () => void {
  function tidy(): void {
    try {
      removeUnusedGuests(services);
      services.store.notices.forgetEndedTables();
    } catch (error) {
      services.report(error, 'housekeeping');
    }
  }
  tidy();
  const timer = setInterval(() => {
    void services.host.closeDeserted();
    tidy();
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
