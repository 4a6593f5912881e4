import type { GameKey } from '../../src/protocol/games';
import type { Recording } from '../../src/protocol/recording';
import { throughTheAgesPreview } from '../previews/throughTheAges';

/** The games that have no rules here, and whose tables replay a recording. */
export const PREVIEWS: Partial<Record<GameKey, (seats: number) => Recording>> = {
  throughTheAges: throughTheAgesPreview,
};
