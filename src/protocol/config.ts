import * as v from 'valibot';
import { studioSchema } from './studio';

const text = v.optional(v.string());
const link = v.optional(
  v.pipe(v.string(), v.regex(/^(https?:\/\/|\/)/, 'a link must start with https://, http:// or /')),
);
const gallery = v.optional(v.array(v.strictObject({ src: v.unwrap(link), alt: v.string() })));

/** `/config.json`, which the app reads at load. A missing key takes its default. */
export const appConfigSchema = v.strictObject({
  apiBase: text,
  /** The page's own origin by default. */
  socketUrl: text,
  socketPath: text,
  huntBase: text,
  assetsBase: text,
  huntGuests: v.optional(v.array(v.string())),
  links: v.optional(
    v.strictObject({ appStore: link, googlePlay: link, macLauncher: link, windowsLauncher: link }),
  ),
  galleries: v.optional(v.strictObject({ killingZeus: gallery, ultraMyth: gallery })),
  publisher: v.optional(
    v.strictObject({
      name: text,
      legalForm: text,
      address: text,
      registration: text,
      director: text,
      email: text,
      phone: text,
      hosting: text,
    }),
  ),
  studio: v.optional(studioSchema),
  /** Set by the simulator: the address that a television's QR code carries. */
  publicUrl: text,
  /** False when no hunt is served, which the simulator says by itself. */
  hunt: v.optional(v.boolean()),
  /** Set by the simulator: whether an invitation seats people who have no account. */
  guests: v.optional(v.boolean()),
  /** False when the server sends no mail, which the simulator says by itself. */
  mail: v.optional(v.boolean()),
  /** Set by a simulator in demo mode. */
  demo: v.optional(v.boolean()),
});

export type AppConfig = v.InferOutput<typeof appConfigSchema>;
export type StoreLinks = NonNullable<AppConfig['links']>;
export type Publisher = NonNullable<AppConfig['publisher']>;
export type Picture = NonNullable<v.InferOutput<typeof gallery>>[number];
