import type { HeliopolisOffer } from '../../../catalogue/heliopolis/moves';
import type { HeliopolisAction, HeliopolisState } from '../../../protocol/heliopolis';
import type { TableProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import type { PieceProps } from '../../wide/Piece/Piece';
import { useText } from '../text';

export type HeliopolisTableProps = TableProps<HeliopolisState, HeliopolisAction>;

type Picking = Pick<PieceProps, 'onPick' | 'reason' | 'selected' | 'control'>;

/** The props of a piece whose click is a whole move. */
export function useOfferPiece({
  state,
  chosen,
  onChoose,
}: HeliopolisTableProps): (offer: HeliopolisOffer | undefined) => Picking {
  const { reasonOf } = useOfferReader(useText(), state);
  return (offer) =>
    offer
      ? {
          onPick: () => onChoose(offer.action),
          control: offer.action.offerId,
          reason: reasonOf(offer.action),
          selected: chosen !== undefined && chosen.offerId === offer.action.offerId,
        }
      : {};
}
