import { createContext, use, useSyncExternalStore } from 'react';
import type { GameState } from '../../../protocol/state';
import { warningMs } from './time';

/** Reads the server's clock. Without it, time stands still at the state's `table.now`. */
export const ServerTime = createContext<(() => number) | undefined>(undefined);

/** Often enough for no second to be skipped. Only a change of text draws anything. */
const READ_EVERY_MS = 250;

function watchTime(notify: () => void): () => void {
  const timer = setInterval(notify, READ_EVERY_MS);
  return () => clearInterval(timer);
}

const watchNothing = (): (() => void) => () => undefined;

/** What is made of a player's time left, kept up to date. Undefined while they have no deadline. */
export function useTimeLeft<T extends string | boolean>(
  { table }: GameState,
  owner: string | undefined,
  describe: (leftMs: number) => T,
): T | undefined {
  const serverTime = use(ServerTime);
  const deadline = owner === undefined ? undefined : table?.deadlines?.[owner];
  const read = (): T | undefined =>
    deadline === undefined || table?.now === undefined
      ? undefined
      : describe(deadline - (serverTime?.() ?? table.now));
  return useSyncExternalStore(serverTime && deadline ? watchTime : watchNothing, read, read);
}

export function useIsTimeShort(state: GameState, owner: string | undefined): boolean {
  return useTimeLeft(state, owner, (leftMs) => leftMs <= warningMs(state.table)) ?? false;
}
