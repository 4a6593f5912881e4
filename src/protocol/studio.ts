import * as v from 'valibot';

/** Where the simulator serves the folder of this name that is beside its config. */
export const STUDIO_FOLDER = 'studio';

const file = v.optional(
  v.pipe(
    v.string(),
    v.regex(
      /^(https?:\/\/|\/)/,
      `give a file's address: /${STUDIO_FOLDER}/NAME for one in the folder "${STUDIO_FOLDER}" beside config.json, or https://…`,
    ),
  ),
);
const color = v.optional(
  v.pipe(v.string(), v.regex(/^#([\da-f]{3}){1,2}$/i, 'write a colour as "#1a2b3c" or "#abc"')),
);

/** Whose site it is: the `studio` of `/config.json`. */
export const studioSchema = v.strictObject({
  name: v.optional(
    v.pipe(v.string(), v.trim(), v.regex(/^\P{Cc}+$/u, 'a name is one line, and not empty')),
  ),
  /** Beside the name, in the top bar. */
  logo: file,
  /** Square, for the browser's tab and a home screen. The logo by default. */
  icon: file,
  /** The portal's. Those that are left out follow from `bg` and `accent`. */
  colors: v.optional(
    v.strictObject({
      bg: color,
      surface: color,
      raised: color,
      text: color,
      muted: color,
      accent: color,
      onAccent: color,
      lip: color,
    }),
  ),
  fonts: v.optional(v.strictObject({ ui: file, title: file })),
  /** Loaded on every page. It may set the `--tablee-*` variables. */
  stylesheet: file,
});

export type Studio = v.InferOutput<typeof studioSchema>;

/** The fields that hold a file's address. */
export const STUDIO_FILES = ['logo', 'icon', 'fonts.ui', 'fonts.title', 'stylesheet'].map(
  (field) => `studio.${field}`,
);
