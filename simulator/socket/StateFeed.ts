import { WITH_PATCHES } from '../../src/protocol/followStates';
import { diff } from '../../src/protocol/patch';
import type { GameState } from '../../src/protocol/state';
import type { Client } from './Client';

/**
 * Sends one client its states: whole, or if it asked for that, each as a patch of the one before.
 * It only ever sees what the client may see, so a patch can tell no more than the states would.
 */
export class StateFeed {
  private readonly takesPatches: boolean;
  private last: GameState | undefined;
  private sequence = 0;

  constructor(private readonly client: Client) {
    this.takesPatches = client.handshake.query.patches === WITH_PATCHES.patches;
  }

  send(state: GameState): void {
    const { client, last } = this;
    if (!this.takesPatches) return void client.emit('state', state);
    this.last = state;
    this.sequence += 1;
    if (last) client.emit('patch', diff(last, state) ?? {}, this.sequence);
    else client.emit('state', state, this.sequence);
  }

  /** The next state goes whole. */
  startAfresh(): void {
    this.last = undefined;
  }
}
