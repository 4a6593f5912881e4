import type { Action } from '../protocol/action';

/** What an action means in its game: one member of a union, with the fields of its kind alone. */
interface Move {
  kind: string;
}

export type OfKind<M extends Move, Kind extends M['kind']> = Extract<M, { kind: Kind }>;

/** A move with the action that it was read from, which is what goes back to the server. */
export type Offered<M extends Move, A extends Action> = M & { action: A };

export interface MoveReader<M extends Move, A extends Action> {
  /** Throws on an action that means nothing in this phase. */
  readMove: (phase: string, action: A) => M;
  /** Leaves out such actions, since another server may offer more than the game knows. */
  readOffers: (phase: string, actions: readonly A[]) => Offered<M, A>[];
}

export function moveReader<M extends Move, A extends Action>(
  read: (phase: string, action: A) => M | undefined,
): MoveReader<M, A> {
  return {
    readMove(phase, action) {
      const move = read(phase, action);
      if (!move) throw new Error(`${JSON.stringify(action)} means nothing in ${phase}`);
      return move;
    },
    readOffers: (phase, actions) =>
      actions.flatMap((action) => {
        const move = read(phase, action);
        return move ? [{ ...move, action }] : [];
      }),
  };
}

export function only<M extends Move, Kind extends M['kind']>(
  moves: readonly M[],
  ...kinds: Kind[]
): OfKind<M, Kind>[] {
  return moves.filter((move): move is OfKind<M, Kind> => (kinds as string[]).includes(move.kind));
}

/** The `default` of a switch: it compiles only when every kind has its case. */
export function unhandled(value: never): never {
  throw new Error(`nothing handles ${JSON.stringify(value)}`);
}
