import { type ReactElement, useEffect, useEffectEvent, useReducer } from 'react';
import type { Action } from '../../protocol/action';
import type { GameState } from '../../protocol/state';
import type { Selection } from '../frame/draft';
import type { Game, ViewProps } from '../frame/game';
import type { Decision } from '../frame/GameScreen/useDecision';
import type { Aim, Guide, Press } from './guide';
import { isSameMove } from './sameMove';
import { Spotlight } from './Spotlight/Spotlight';
import { useGuide } from './useGuide';

interface Props<S extends GameState, A extends Action> extends ViewProps<S> {
  game: Game<S, A>;
  actions: A[];
  action: A;
  decision: Pick<Decision<A>, 'chosen' | 'view' | 'isLocked'>;
  selection: Selection;
  isWide: boolean;
}

function pressesFor<S extends GameState, A extends Action>(
  guide: Guide<S, A>,
  aim: Aim<S, A>,
  { chosen, view }: Props<S, A>['decision'],
): Press[] {
  if (chosen) return [isSameMove(guide, aim.state.state, chosen, aim.action) ? 'yes' : 'no'];
  return view === 'consult' && !aim.isWide ? ['tab:play'] : guide.nextPresses(aim);
}

/** Lights the next control on the way to a move, for as long as that move is on offer. */
export default function Lighting<S extends GameState, A extends Action>({
  game,
  decision,
  selection,
  ...aim
}: Props<S, A>): ReactElement | null {
  const guide = useGuide(game);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => selection.subscribe(redraw), [selection]);

  function draft<T>(name: string, initial: T): T {
    return (selection.read(name)?.value as T | undefined) ?? initial;
  }

  const { offerId } = aim.action;
  const isOffered = !!offerId && aim.actions.some((offer) => offer.offerId === offerId);
  const turnCarousel = useEffectEvent(() => {
    const turned = isOffered && guide?.turning?.({ ...aim, draft });
    if (turned) selection.write(...turned);
  });
  useEffect(() => turnCarousel(), [offerId, selection]);

  if (!guide || !isOffered || decision.isLocked) return null;
  return <Spotlight presses={pressesFor(guide, { ...aim, draft }, decision)} />;
}
