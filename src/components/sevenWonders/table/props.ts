import type { SevenWondersAction, SevenWondersState } from '../../../protocol/sevenWonders';
import type { TableProps } from '../../frame/game';
import type { TurnChoice } from '../turnChoice';
import type { Choosable } from './choosable';

export type WondersTableProps = TableProps<SevenWondersState, SevenWondersAction>;

/** What each part of the table that takes a decision is given. */
export interface DecisionProps extends Omit<WondersTableProps, 'actions'> {
  offers: Choosable;
  choice: TurnChoice;
  onSelect: (choice: TurnChoice) => void;
}
