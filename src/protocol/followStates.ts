import { applyPatch, type Patch } from './patch';
import type { GameState } from './state';

/** In a handshake's query, it asks for `patch` events in place of most `state` events. */
export const WITH_PATCHES = { patches: '1' };

/** The part of a socket.io client that `followStates` uses. */
export interface StateSource {
  on(event: 'state', listener: (state: GameState, sequence?: number) => void): unknown;
  on(event: 'patch', listener: (patch: Patch, sequence: number) => void): unknown;
  emit(event: 'resync'): unknown;
}

/**
 * Calls `onState` with each whole state, whether it came whole or as a patch. A patched state
 * shares its unchanged parts with the one before, so none may be changed in place.
 */
export function followStates(socket: StateSource, onState: (state: GameState) => void): void {
  let held: unknown;
  let expected: number | undefined;

  function accept(state: GameState, sequence?: number): void {
    held = state;
    expected = sequence && sequence + 1;
    onState(state);
  }

  function patched(patch: Patch): GameState | undefined {
    try {
      return applyPatch(held, patch) as GameState;
    } catch {
      return undefined;
    }
  }

  socket.on('state', accept);
  socket.on('patch', (patch, sequence) => {
    const state = sequence === expected && patched(patch);
    if (state) accept(state, sequence);
    else socket.emit('resync');
  });
}
