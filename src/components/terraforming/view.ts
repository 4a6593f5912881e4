import { POLE_COST, stepsLeft } from '../../catalogue/terraforming/figures';
import { findCell } from '../../catalogue/terraforming/maps';
import { labelOf, type TerraformingMove } from '../../catalogue/terraforming/moves';
import type { Words } from '../../catalogue/terraforming/words';
import type { Id } from '../../protocol/action';
import type {
  CardList,
  ListedCard,
  TerraformingAction,
  TerraformingBoard,
  TerraformingState,
} from '../../protocol/terraforming';
import type { PanelProps, ViewProps } from '../frame/game';
import { nameOf } from '../frame/players';
import { type Text } from './text';

export type TerraformingViewProps = ViewProps<TerraformingState>;
export type TerraformingPanelProps = PanelProps<TerraformingState, TerraformingAction>;

export function cardsIn(list: CardList = []): ListedCard[] {
  return list.map((card) => (typeof card === 'object' ? card : { value: card }));
}

export function idsIn(list: CardList | undefined): Id[] {
  return cardsIn(list).map(({ value }) => value);
}

/** A server may list the corporations for everyone, or by player. */
export function corporationsOf({ availableCorpos }: TerraformingState, userId: string): Id[] {
  return idsIn(Array.isArray(availableCorpos) ? availableCorpos : availableCorpos?.[userId]);
}

/** A card as it lies on the table, whoever played it. */
export function cardInPlay(state: TerraformingState, id: Id | undefined): ListedCard | undefined {
  return Object.values(state.played ?? {})
    .flatMap((list) => cardsIn(list))
    .find(({ value }) => value === id);
}

/** Whether an attack falls on the viewer. A server may name its victim without an id. */
export function isAgainstMe(
  { state, userId }: TerraformingViewProps,
  move: TerraformingMove,
): boolean {
  if (!('victim' in move)) return false;
  const { victim } = move;
  if (victim.userId !== undefined) return String(victim.userId) === userId;
  if (victim.username !== undefined) return victim.username === nameOf(state, userId);
  return move.kind === 'take' && idsIn(state.played?.[userId]).includes(move.card);
}

/** Where the game stands: its generation, out of how many in the solo game. */
export function generationTitle(
  t: Words,
  { stage, generation, lastGeneration: last }: TerraformingBoard,
): string {
  if (stage === 'greeneries') return t('lastGreeneries');
  return last ? t('generationOf', { generation, last }) : t('generation', { generation });
}

/** The name of the card, or the government, that raised the viewer's decision. */
export function sourceName(t: Text, { board }: TerraformingState): string | undefined {
  if (board?.stage === 'government') return t('government.title');
  return t.find(`card.${board?.prompt?.cardId}`);
}

/** What building on a cell costs and brings, if it has a price. */
export function describePrice(
  t: Text,
  board: TerraformingBoard | undefined,
  cell: string,
): string | undefined {
  if (!board || findCell(board.map, cell)?.terrain !== 'pole') return undefined;
  const hasOcean = stepsLeft('oceans', board.parameters.oceans) > 0;
  return t(hasOcean ? 'cell.pole' : 'cell.price', { count: POLE_COST });
}

/** What the viewer is paying for, when it is not a card to play. */
export function billLabel(t: Text, { board }: TerraformingState): string | undefined {
  return t.read.text(board?.prompt?.phrases?.label) ?? board?.prompt?.label;
}

/** What a server calls an action, in the viewer's language when it gives a phrase. */
export function offerLabel(t: Text, action: TerraformingAction): string {
  return t.read.text(action.phrases?.description) ?? labelOf(action);
}
