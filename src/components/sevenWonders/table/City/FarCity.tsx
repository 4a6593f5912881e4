import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { countIn, faceOf } from '../../../../catalogue/sevenWonders/city';
import { CARD_COLORS } from '../../../../catalogue/sevenWonders/effects';
import { nameOf } from '../../../frame/players';
import { Icon } from '../../../ui/Icon/Icon';
import { Scene } from '../../../ui/Scene/Scene';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../../wide/Piece/Piece';
import { Seat } from '../../../wide/Seat/Seat';
import { CARD_LOOKS, WONDER_ART } from '../../art';
import { Amount, Figures, Stat } from '../../pieces/pieces';
import { useText } from '../../text';
import { useTableText } from '../text';
import { CityPoints, WonderText } from './explanations';
import styles from './FarCity.module.scss';
import type { CityProps } from './NearCity';

/** A city that I neither trade nor fight with, in short. A click lays it out. */
export function FarCity({ place, onOpen, ...view }: CityProps): ReactElement {
  const t = useText();
  const words = useTableText();
  const { city } = place;
  const { userId: owner, wonder, face, stages: built } = city;
  const count = faceOf(city).stages.length;
  const piles = [...CARD_COLORS, 'leader' as const]
    .map((color) => ({ color, size: countIn(city, color) }))
    .filter(({ size }) => size > 0);
  return (
    <Seat
      {...view}
      owner={owner}
      className={styles.seat}
      aside={<CityPoints state={view.state} place={place} />}
    >
      <Piece
        as="div"
        className={styles.summary}
        spot={`far:${owner}`}
        onPick={() => onOpen(owner)}
        explanation={
          <>
            <WonderText city={city} />
            {face && <small>{words('city.stages', { built, count })}</small>}
            <small>
              {piles
                .map(({ color, size }) =>
                  words('city.count', { type: t(`type.${color}`), count: size }),
                )
                .join(' · ')}
            </small>
          </>
        }
      >
        <VisuallyHidden>{words('city.open', { name: nameOf(view.state, owner) })}</VisuallyHidden>{' '}
        <Scene
          sky="rose"
          {...WONDER_ART[wonder]}
          seed={wonder}
          ratio={7}
          sunAt={0.68}
          className={styles.scene}
        />
        <span className={styles.line}>
          <Figures city={city} />
          {face && (
            <Stat spot={`wonder:${owner}`}>
              <Amount>
                {built}/{count} <Icon src={gameIcon('great-pyramid')} />
              </Amount>
            </Stat>
          )}
        </span>
        <span className={styles.line}>
          {piles.map(({ color, size }) => (
            <b
              key={color}
              role="img"
              aria-label={words('city.count', { type: t(`type.${color}`), count: size })}
              className={styles.pile}
              style={{ background: CARD_LOOKS[color].band }}
            >
              {size}
            </b>
          ))}
        </span>
      </Piece>
    </Seat>
  );
}
