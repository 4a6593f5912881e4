import { use } from 'react';
import { readMove } from '../../../catalogue/terraforming/moves';
import type { Id } from '../../../protocol/action';
import type {
  TerraformingAction,
  TerraformingBoard,
  TerraformingState,
} from '../../../protocol/terraforming';
import { useDraft } from '../../frame/draft';
import type { TableProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import { SurroundingsContext } from '../../wide/contexts';
import type { PieceProps } from '../../wide/Piece/Piece';
import type { SubScreen } from '../MainPanel/turn';
import { type AttackDraft, useAttack } from '../ReducePanel/attacks';
import { useText } from '../text';
import { type Choosable, choosable, piecesOf, replayed } from './choosable';
import { useTableText } from './text';

export type TerraformingTableProps = TableProps<TerraformingState, TerraformingAction>;

export type Handle = Pick<PieceProps, 'onPick' | 'reason' | 'selected' | 'control'>;

/** What every part of the table is given. */
export interface Play extends TerraformingTableProps, Choosable {
  board: TerraformingBoard;
  /** The cell picked so far. */
  cell: string;
  attack: AttackDraft;
  isSelling: boolean;
  setSelling: (isSelling: boolean) => void;
  /** Lights or dims the piece of this name. */
  handle: (name: string) => Handle;
}

/** Ties the pieces to the decision's selection, which the phone's panels share. */
export function usePlay(props: TerraformingTableProps, board: TerraformingBoard): Play {
  const { state, userId, chosen, onChoose } = props;
  const words = useTableText();
  const { reasonOf } = useOfferReader(useText(), state);
  const [picked, setPicked] = useDraft<Id[]>('picked', []);
  const [cell, setCell] = useDraft('cell', '');
  const [screen, setScreen] = useDraft<SubScreen | 'menu'>('screen', 'menu');
  const isSelling = screen === 'sell';
  const { isReplay } = use(SurroundingsContext);
  const choices = isReplay
    ? replayed(props, chosen)
    : choosable(props, { picked, cell, isSelling });
  const attack = useAttack(props, choices.offers);
  const asked = chosen ? readMove(state.state, chosen) : attack.chosen;
  const selected = new Set([
    ...(asked ? piecesOf(asked, userId) : []),
    ...choices.picked.map((id) => `${isSelling ? 'hand' : 'spread'}:${id}`),
  ]);

  function ask(action: TerraformingAction): void {
    const move = readMove(state.state, action);
    if ('cell' in move) setCell(move.cell);
    if (move.kind === 'keepSeen') setPicked(move.cards);
    if (move.kind === 'reduce') attack.pick(attack.largest.find((one) => one.action === action));
    onChoose(action);
  }

  function handle(name: string): Handle {
    const click = choices.pieces.get(name);
    if (!click) return {};
    if ('isFull' in click) return { reason: words('full') };
    const look = { control: name, selected: selected.has(name) };
    if ('picked' in click) return { ...look, onPick: () => setPicked(click.picked) };
    return { ...look, reason: reasonOf(click.action), onPick: () => ask(click.action) };
  }

  function setSelling(isOn: boolean): void {
    setScreen(isOn ? 'sell' : 'menu');
    setPicked([]);
  }

  return { ...props, ...choices, board, cell, attack, isSelling, setSelling, handle };
}
