import type { Good } from '../../catalogue/heliopolis/goods';
import { type HeliopolisState, type Pawn, stockOf } from '../../protocol/heliopolis';

/** All that a player is seen to hold. Their points are those of the game if it ended now. */
export function goodsHeld(state: HeliopolisState, pawn: Pawn): Record<Good, number> {
  const player = state.players?.[pawn.userId];
  return {
    GOLD: stockOf(player, 'GOLD'),
    WOOD: stockOf(player, 'WOOD'),
    PAPYRUS: stockOf(player, 'PAPYRUS'),
    FER: stockOf(player, 'FER'),
    BRONZE: stockOf(player, 'BRONZE'),
    FAITH: pawn.faith,
    RUBY: pawn.rubies,
    CARD: pawn.handSize,
    POINTS: pawn.score,
  };
}
