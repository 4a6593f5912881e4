import { only } from '../../../catalogue/moves';
import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';
import type { AgesAction } from '../../../protocol/throughTheAges';
import { useDraft } from '../../frame/draft';
import { type AgesPanelProps, militaryHand, offersIn } from '../view';

interface Discard {
  offer?: AgesOffer<'discard'>;
  /** Places in the hand, as two cards may be alike. */
  picked: number[];
  toggle: (index: number) => void;
  /** Once the right number is picked. */
  action?: AgesAction;
}

export function useDiscard(props: AgesPanelProps): Discard {
  const [offer] = only(offersIn(props), 'discard');
  const [picked, pick] = useDraft<number[]>('cards', []);
  const cardIds = militaryHand(props.state).filter((_id, index) => picked.includes(index));
  return {
    offer,
    picked,
    toggle: (index) =>
      pick(picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index]),
    action: offer?.count === cardIds.length ? { ...offer.action, cardIds } : undefined,
  };
}
