import { type ReactElement, use, useEffect, useReducer } from 'react';
import type { Action } from '../../protocol/action';
import type { GameKey } from '../../protocol/games';
import type { Selection } from '../frame/draft';
import type { ViewProps } from '../frame/game';
import type { Decision } from '../frame/GameScreen/useDecision';
import type { Aim, Guide, Press } from './guide';
import { loadGuide } from './guides';
import { isSameMove } from './sameMove';
import { Spotlight } from './Spotlight/Spotlight';

interface Props extends ViewProps {
  game: { key: GameKey };
  actions: Action[];
  action: Action;
  decision: Pick<Decision<Action>, 'chosen' | 'view' | 'isLocked'>;
  selection: Selection;
  isWide: boolean;
}

function pressesFor(guide: Guide, aim: Aim, { chosen, view }: Props['decision']): Press[] {
  if (chosen) return [isSameMove(guide, aim.state.state, chosen, aim.action) ? 'yes' : 'no'];
  return view === 'consult' && !aim.isWide ? ['tab:play'] : guide.nextPresses(aim);
}

/** Lights the next control on the way to a move, for as long as that move is on offer. */
export default function Lighting({
  game,
  decision,
  selection,
  ...aim
}: Props): ReactElement | null {
  const guide = use(loadGuide(game.key));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => selection.subscribe(redraw), [selection]);

  const isOffered = aim.actions.some(({ offerId }) => offerId && offerId === aim.action.offerId);
  if (!guide || !isOffered || decision.isLocked) return null;

  function draft<T>(name: string, initial: T): T {
    return (selection.read(name)?.value as T | undefined) ?? initial;
  }
  return <Spotlight presses={pressesFor(guide, { ...aim, draft }, decision)} />;
}
