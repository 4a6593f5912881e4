import type { Recording } from '../../src/protocol/recording';
import type { Rules } from './rules';

/** How a table plays a game: by its rules, or from a recording written for so many seats. */
export type ServedGame =
  | { rules: Rules; preview?: undefined }
  | { rules?: undefined; preview: (seats: number) => Recording };
