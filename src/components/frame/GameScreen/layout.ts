import type { ReactNode } from 'react';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import type { HintButtonProps } from '../HintButton/HintButton';
import type { TableMenuProps } from '../TableMenu/TableMenu';
import type { UndoButtonProps } from '../UndoButton/UndoButton';
import type { GameScreenProps } from './GameScreenProps';
import type { Decision } from './useDecision';

/** A laptop's window, or a tablet either way up. */
export const ROOM_FOR_A_TABLE =
  '((width >= 1024px) and (height >= 560px)) or ((width >= 768px) and (height >= 950px))';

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
  /** Missing where no play can ever be taken back. */
  undo?: Pick<UndoButtonProps, 'canUndo' | 'onUndo'>;
  /** Missing at a table that gives none. `line` is empty until one is asked for. */
  hint?: { button: HintButtonProps; line: (className?: string) => ReactNode };
  notices: ReactNode;
  results: ReactNode;
  /** What the confirmation asks, while an action waits for Oui or Non. */
  asking?: { children: ReactNode; blockedBy?: string; onConfirm: () => void; onCancel: () => void };
}
