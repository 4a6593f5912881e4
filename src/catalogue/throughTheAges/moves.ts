import { type AgesAction, type AgesMove } from '../../protocol/throughTheAges';
import { moveReader, type Offered } from '../moves';

export type MoveKind = AgesMove['kind'];
export type Move<Kind extends MoveKind = MoveKind> = AgesMove & { kind: Kind };
export type AgesOffer<Kind extends MoveKind = MoveKind> = Offered<Move<Kind>, AgesAction>;

/** An action of the base protocol has no move, and is shown by its name. */
export const { readMove, readOffers } = moveReader((_phase, { move }: AgesAction) => move);
