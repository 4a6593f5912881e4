import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';
import { isAllowed } from '../../../protocol/action';
import type { AgesAction, AgesState } from '../../../protocol/throughTheAges';
import { useDraft } from '../../frame/draft';
import type { TableProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import type { PieceProps } from '../../wide/Piece/Piece';
import { useText } from '../text';
import { offersIn } from '../view';
import { type Choosable, choosable, type Place } from './choosable';

export type AgesTableProps = TableProps<AgesState, AgesAction>;

export interface Places {
  offersAt: Choosable;
  /** The place whose offers are listed. */
  opened?: Place;
  close: () => void;
  /** A place with one offer asks for it at once, and one with several lists them. */
  pieceAt: (place: Place) => Pick<PieceProps, 'onPick' | 'reason' | 'selected' | 'control'>;
  /** Whether something can be done there, other than giving it up. */
  isInviting: (place: Place) => boolean;
}

const invites = ({ kind, action }: AgesOffer): boolean =>
  isAllowed(action) && kind !== 'destroy' && kind !== 'cancelPact';

export function usePlaces(props: AgesTableProps): Places {
  const { reasonOf } = useOfferReader(useText(), props.state);
  const [opened, open] = useDraft<Place | null>('place', null);
  const offersAt = choosable(offersIn(props));
  return {
    offersAt,
    opened: opened ?? undefined,
    close: () => open(null),
    isInviting: (place) => offersAt(place).some(invites),
    pieceAt(place) {
      const [first, ...others] = offersAt(place).map(({ action }) => action);
      if (!first) return {};
      if (others.length > 0)
        return {
          onPick: () => open(opened === place ? null : place),
          selected: opened === place,
          control: place,
        };
      return {
        onPick: () => props.onChoose(first),
        reason: reasonOf(first),
        selected: props.chosen !== undefined && props.chosen.offerId === first.offerId,
        control: first.offerId,
      };
    },
  };
}
