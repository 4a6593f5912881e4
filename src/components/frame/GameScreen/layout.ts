import type { ReactNode } from 'react';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import type { TableMenuProps } from '../TableMenu/TableMenu';
import type { GameScreenProps } from './GameScreenProps';
import type { Decision } from './useDecision';

export type PlayingProps<S extends GameState, A extends Action> = Omit<
  GameScreenProps<S, A>,
  'state'
> & { state: S; backHref: string };

/** What the phone's column and the wide table are both given. The decision outlives either. */
export interface LayoutProps<S extends GameState, A extends Action> extends PlayingProps<S, A> {
  actions: A[];
  decision: Decision<A>;
  onChoose: (action: A) => void;
  menu: Omit<TableMenuProps, 'onClose'>;
  notices: ReactNode;
  results: ReactNode;
  /** What the confirmation asks, while an action waits for Oui or Non. */
  asking?: { children: ReactNode; blockedBy?: string; onConfirm: () => void; onCancel: () => void };
}
