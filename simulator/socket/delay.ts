import { isRefusal, type Outcome } from '../../src/protocol/outcome';
import type { Client } from './Client';

/** As the client sees it. */
type Direction = 'sent' | 'received';

/** Holds each frame of a socket for `latencyMs()`, both ways. `onFrame` is told as one is let through. */
export function delayFrames(
  client: Client,
  latencyMs: () => number,
  onFrame?: (direction: Direction, event: string, payload: unknown) => void,
): void {
  // Each direction keeps its order, even when the latency is lowered.
  const queues = { sent: Promise.resolve(), received: Promise.resolve() };
  function pass(direction: Direction, [event, payload]: unknown[], deliver: () => void): void {
    const delay = new Promise((resolve) => setTimeout(resolve, latencyMs()).unref());
    queues[direction] = Promise.all([queues[direction], delay]).then(() => {
      onFrame?.(direction, String(event), payload);
      deliver();
    });
  }

  client.use((packet, next) => {
    // An acknowledgement travels back like any message, though not through `emit`.
    const acknowledge: unknown = packet.at(-1);
    const message = typeof acknowledge === 'function' ? packet.slice(0, -1) : packet;
    if (typeof acknowledge === 'function')
      packet[message.length] = (outcome: Outcome) =>
        pass('received', [isRefusal(outcome) ? 'refusal' : 'ack', outcome], () =>
          acknowledge(outcome),
        );
    pass('sent', message, next);
  });
  const emit = client.emit.bind(client);
  client.emit = (event, ...message) => {
    pass('received', [event, ...message], () => emit(event, ...message));
    return true;
  };
}
