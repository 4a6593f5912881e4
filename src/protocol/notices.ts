import * as v from 'valibot';

/** The page that a mail's link opens, to stop such mails. Its query has a `key`. */
export const STOP_MAIL_PATH = '/stopMail';

/** Added: what a table's page says of its player. A socket that says nothing is looking. */
export const lookingSchema = v.object({
  isVisible: v.boolean(),
  /** How long ago the page was last touched, or came into view. */
  idleMs: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
});
export type Looking = v.InferOutput<typeof lookingSchema>;

const endpoint = v.pipe(v.string(), v.maxLength(2048));
const key = v.pipe(v.string(), v.regex(/^[\w-]{1,128}={0,2}$/));

/** Added: a browser's `PushSubscription`, as JSON, with the language of its pages. */
export const subscriptionSchema = v.object({
  endpoint,
  keys: v.object({ p256dh: key, auth: key }),
  language: v.optional(v.pipe(v.string(), v.maxLength(16))),
});
export type Subscription = v.InferOutput<typeof subscriptionSchema>;

export const endpointSchema = v.object({ endpoint });
export const noticeChoicesSchema = v.object({ mail: v.boolean() });

/** `unverified`: the address has not been confirmed. `unavailable`: a guest, or no mail server. */
export type MailStatus = 'on' | 'off' | 'unverified' | 'unavailable';

/** Added: how the caller can be told of their turns. */
export interface NoticeOptions {
  /** The `applicationServerKey` to subscribe with. */
  publicKey: string;
  mail: MailStatus;
}

/** What a push message holds, once decrypted. */
export interface PushedNotice {
  title: string;
  body: string;
  language: string;
  /** The table's page. */
  path: string;
}
