import type { ReactElement } from 'react';
import { Card as Face, Scene, useWords } from 'tablee';
import { type Card, coinsOn, idOf } from './cards';
import { game } from './game';
import styles from './game.module.css';
import moon from './suits/moon.svg';
import star from './suits/star.svg';
import sun from './suits/sun.svg';
import wave from './suits/wave.svg';

const LOOKS = {
  sun: { color: '#a8431a', sky: 'ember', subject: sun },
  moon: { color: '#54409c', sky: 'violet', subject: moon },
  star: { color: '#2b6e3c', sky: 'leaf', subject: star },
  wave: { color: '#1c5f9c', sky: 'azure', subject: wave },
} as const;

export function useCardName(card: Card): string {
  return `${useWords(game)('suit', { suit: card.suit })} ${card.value}`;
}

export function PlayingCard({ card }: { card: Card }): ReactElement {
  const t = useWords(game);
  const name = useCardName(card);
  const { color, ...scene } = LOOKS[card.suit];
  const coins = coinsOn(card);
  return (
    <Face
      thumbnail
      title={name}
      label={`${name}, ${t('coins', { coins })}`}
      color={color}
      picture={<Scene seed={idOf(card)} {...scene} />}
      effect={<b className={styles.value}>{card.value}</b>}
      points={coins > 0 ? `+${coins}` : undefined}
    />
  );
}
