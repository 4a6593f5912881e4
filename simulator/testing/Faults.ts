import { type Outcome, type Refusal, refuse } from '../../src/protocol/outcome';
import type { Client } from '../socket/Client';
import { delayFrames } from '../socket/delay';

/** What a test does to every socket of its simulator, a browser's included. */
export class Faults {
  latencyMs = 0;
  private readonly refusals: Refusal[] = [];

  refuseNextAction(message: string, code: string): void {
    this.refusals.push(refuse(code, message));
  }

  attach(client: Client): void {
    delayFrames(client, () => this.latencyMs);
    client.use((packet, next) => {
      const refusal = packet[0] === 'action' && this.refusals.shift();
      if (!refusal) return next();
      const acknowledge: unknown = packet.at(-1);
      if (typeof acknowledge === 'function') (acknowledge as (outcome: Outcome) => void)(refusal);
    });
  }
}
