import type { ReactElement, ReactNode } from 'react';
import { occurrences } from '../../../catalogue/lists';
import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';
import { cardName } from '../../../catalogue/throughTheAges/words';
import { CardText } from '../AgesCard/AgesCard';
import { OfferList } from '../OfferList/OfferList';
import { useText } from '../text';
import type { AgesPanelProps } from '../view';
import { ZoomCard } from '../ZoomCard';
import styles from './CardOffers.module.scss';

/** The card that an offer is made with. */
export function sourceOf(offer: AgesOffer): string | undefined {
  return ('via' in offer ? offer.via : undefined) ?? ('card' in offer ? offer.card : undefined);
}

interface CardBriefProps {
  id: string;
  copies?: number;
  children?: ReactNode;
}

/** A card beside its text, in a size that can be read. */
export function CardBrief({ id, copies = 1, children }: CardBriefProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.brief}>
      <ZoomCard id={id} />
      <div className={styles.text}>
        <b className={styles.name}>
          {cardName(t, id)}
          {copies > 1 && ` ×${copies}`}
        </b>
        <CardText id={id} />
      </div>
      {children}
    </div>
  );
}

interface CardOffersProps extends AgesPanelProps {
  offers: readonly AgesOffer[];
  /** Shown even with no offer. */
  cards?: readonly string[];
}

/** Each card once, with what may be done with it. */
export function CardOffers({ offers, cards = [], ...props }: CardOffersProps): ReactElement {
  const ids = new Set([...cards, ...offers.flatMap((offer) => sourceOf(offer) ?? [])]);
  return (
    <>
      {[...ids].map((id) => (
        <CardBrief key={id} id={id} copies={occurrences(cards, id)}>
          <OfferList
            {...props}
            isBare
            actions={offers.filter((offer) => sourceOf(offer) === id).map(({ action }) => action)}
          />
        </CardBrief>
      ))}
    </>
  );
}
