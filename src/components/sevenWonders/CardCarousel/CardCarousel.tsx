import type { ReactElement, ReactNode } from 'react';
import type { Building } from '../../../protocol/sevenWonders';
import { Carousel, type CarouselProps } from '../../ui/Carousel/Carousel';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { GameCard, type GameCardProps } from '../GameCard/GameCard';
import { useText } from '../text';
import { titleOf } from '../view';

export interface CardCarouselProps
  extends Pick<CarouselProps, 'label' | 'index' | 'onIndexChange'>, Pick<GameCardProps, 'kind'> {
  cards: Building[];
  /** Follows the name of the card in the middle. */
  remark?: ReactNode;
}

/** Cards to leaf through. The one in the middle grows when tapped. */
export function CardCarousel({
  cards,
  kind,
  remark,
  ...carousel
}: CardCarouselProps): ReactElement {
  const t = useText();
  const current = cards[carousel.index];
  return (
    <Carousel
      {...carousel}
      caption={
        current && (
          <>
            <b data-spot="chosen">{titleOf(t, current)}</b> {remark}
          </>
        )
      }
    >
      {cards.map((building) => (
        <Enlargeable key={building.idname} title={titleOf(t, building)}>
          <GameCard id={building.idname} building={building} kind={kind} />
        </Enlargeable>
      ))}
    </Carousel>
  );
}
