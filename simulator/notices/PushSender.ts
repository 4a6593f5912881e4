import { createHash } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { Agent, request } from 'node:https';
import { generateRequestDetails } from 'web-push';
import type { PushedNotice, Subscription } from '../../src/protocol/notices';
import type { Clock } from '../Clock';
import type { Store } from '../store/store';
import { messageOf } from '../UserError';
import { noticeKeys } from './keys';
import { isPublicHttps, publicOnly } from './publicAddresses';

export const PUSH_TIMEOUT_MS = 10_000;
/** Push services ask who is sending, and take only an `https:` or a `mailto:` address. */
const NO_CONTACT = 'mailto:no-reply@tablee.example';

/** `dead`: the subscription will never work. `failed`: it may, another time. */
export type Delivery = 'sent' | 'dead' | 'failed';

interface SenderOptions {
  store: Store;
  clock: Clock;
  publicUrl: () => string;
  report: (error: unknown, where: string) => void;
  /** Makes the connections. By default, to public addresses only. */
  pushAgent?: Agent;
}

/** Hands one message to one device's push service. */
export class PushSender {
  private readonly agent: Agent;

  constructor(private readonly options: SenderOptions) {
    this.agent = options.pushAgent ?? new Agent({ lookup: publicOnly(lookup) });
  }

  /** The service keeps it for `lifetimeMs` while the device is off. Never rejects. */
  async send(to: Subscription, notice: PushedNotice, lifetimeMs: number): Promise<Delivery> {
    if (!isPublicHttps(to.endpoint)) return 'dead';
    try {
      const status = await this.post(to, notice, lifetimeMs);
      if (status === 404 || status === 410) return 'dead';
      if (status >= 200 && status < 300) return 'sent';
      throw new Error(`it answered ${status}`);
    } catch (error) {
      // The rest of the address is the device's secret.
      this.options.report(messageOf(error), `push to ${new URL(to.endpoint).host}`);
      return 'failed';
    }
  }

  close(): void {
    this.agent.destroy();
  }

  /**
   * The library encrypts and signs. Its own `sendNotification` would read an answer of any length,
   * for as long as it trickles in. Like it, this follows no redirection.
   */
  private post(to: Subscription, notice: PushedNotice, lifetimeMs: number): Promise<number> {
    const { store, clock, publicUrl } = this.options;
    const { publicKey, privateKey } = noticeKeys(store);
    const subject = publicUrl().startsWith('https:') ? publicUrl() : NO_CONTACT;
    const { method, headers, body } = generateRequestDetails(to, JSON.stringify(notice), {
      vapidDetails: { subject, publicKey, privateKey },
      TTL: Math.ceil(lifetimeMs / 1000),
      urgency: 'high',
      // A device that was off gets only the last notice of each table.
      topic: createHash('sha256').update(to.keys.auth).update(notice.path).digest('hex').slice(-32),
    });
    return new Promise((resolve, reject) => {
      const posting = request(to.endpoint, { method, headers, agent: this.agent }, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      });
      const cancel = clock.after(PUSH_TIMEOUT_MS, () => posting.destroy(new Error('no answer')));
      posting.on('error', reject).on('close', cancel).end(body);
    });
  }
}
