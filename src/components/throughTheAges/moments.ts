import type { Moment } from '../../protocol/recording';
import { type AgesAction, type AgesBoard, agesStateSchema } from '../../protocol/throughTheAges';
import { momentsOf, offerAmong } from '../stories/moments';
import type { AgesViewProps } from './view';

export const moments = momentsOf(
  agesStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/throughTheAges/*.json', {
    eager: true,
    import: 'default',
  }),
);

export function offerNamed({ actions }: { actions: AgesAction[] }, start: string): AgesAction {
  return offerAmong(actions, ({ name }) => name?.startsWith(start));
}

/** A moment whose board holds other things than were recorded. */
export function withBoard<V extends AgesViewProps>(view: V, changes: Partial<AgesBoard>): V {
  const { state } = view;
  return { ...view, state: { ...state, board: state.board && { ...state.board, ...changes } } };
}
