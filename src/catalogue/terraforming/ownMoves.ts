/** The moves of Tablée's own server, for its rules and its bot: every id known, no figure missing. */
import * as v from 'valibot';
import type { TerraformingAction } from '../../protocol/terraforming';
import { moveReader, type Offered, type OfKind, only } from '../moves';
import { AWARDS, MILESTONES, STANDARD_PROJECTS } from './figures';
import { type Move, readIn } from './moves';
import { CARD_RESOURCES, RESOURCES, TILE_TYPES } from './vocabulary';

const idAmong = <I extends string>(items: readonly { id: I }[]): ((sent: unknown) => I) =>
  v.parser(v.picklist(items.map(({ id }) => id)));

const OWN_SERVER = {
  // A client fills in lists of cards, which the rules then judge.
  card: (sent: string | number) => String(sent),
  impliedCard: v.parser(v.string()),
  figure: v.parser(v.number()),
  branch: v.parser(v.number()),
  project: idAmong(STANDARD_PROJECTS),
  milestone: idAmong(MILESTONES),
  award: idAmong(AWARDS),
  tile: v.parser(v.picklist(TILE_TYPES)),
  resource: v.parser(v.picklist(RESOURCES)),
  cardResource: v.parser(v.picklist(CARD_RESOURCES)),
  victim: v.parser(v.object({ userId: v.string() })),
};
type OwnFields = { [Name in keyof typeof OWN_SERVER]: ReturnType<(typeof OWN_SERVER)[Name]> };

export type MoveKind = Move<OwnFields>['kind'];
export type OwnMove<Kind extends MoveKind = MoveKind> = OfKind<Move<OwnFields>, Kind>;
export type OwnOffer<Kind extends MoveKind = MoveKind> = Offered<OwnMove<Kind>, TerraformingAction>;

const reader = moveReader((phase, action: TerraformingAction) =>
  readIn<OwnFields>(OWN_SERVER, phase, action),
);

export const readOwnOffers = reader.readOffers;

/** Throws unless the action is a whole move of one of the `kinds`. */
export function readOwnMove<Kind extends MoveKind>(
  phase: string,
  action: TerraformingAction,
  kinds: readonly Kind[],
): OwnMove<Kind> {
  const [move] = only([reader.readMove(phase, action)], ...kinds);
  if (!move) throw new Error(`${JSON.stringify(action)} is not one of ${kinds.join(', ')}`);
  return move;
}
