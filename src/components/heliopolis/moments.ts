import { type HeliopolisPlayer, heliopolisStateSchema } from '../../protocol/heliopolis';
import type { Moment } from '../../protocol/recording';
import { momentsOf } from '../stories/moments';
import type { HeliopolisViewProps } from './view';

export const moments = momentsOf(
  heliopolisStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/heliopolis/*.json', {
    eager: true,
    import: 'default',
  }),
);

/** A moment where the viewer holds other things than were recorded. */
export function withMine<V extends HeliopolisViewProps>(view: V, mine: HeliopolisPlayer): V {
  const { state, userId } = view;
  const players = { ...state.players, [userId]: { ...state.players?.[userId], ...mine } };
  return { ...view, state: { ...state, players } };
}

export const PLAY_EMBALMER = {
  class: 'model.actions.move.ActionPlayActionCard',
  card: { id: 'embaumeur' },
};

/** A moment where the server says that Embaumeur would find nothing to sacrifice. */
export function withIdleEmbalmer<V extends HeliopolisViewProps>(view: V): V {
  const { state } = view;
  const idleCards = { embaumeur: 'Aucun sacrifice possible' };
  const idlePhrases = { embaumeur: { key: 'reason.noSacrifice' } };
  return {
    ...view,
    state: { ...state, board: state.board && { ...state.board, idleCards, idlePhrases } },
  };
}
