import type { ReactElement } from 'react';
import { defineScreens, type QuestionProps, useWords, type ViewProps } from 'tablee';
import { Board } from './Board';
import { idOf } from './cards';
import { game } from './game';
import styles from './game.module.css';
import { PlayingCard, useCardName } from './PlayingCard';
import { PlayPanel } from './PlayPanel';
import type { Play, View } from './wire';

function Question({ action }: QuestionProps<View, Play>): ReactElement {
  return <span>{useWords(game).rich('ask', { card: useCardName(action.card) })}</span>;
}

function Hand({ state }: ViewProps<View>): ReactElement {
  return (
    <div className={styles.cards}>
      {state.hand.map((card) => (
        <PlayingCard key={idOf(card)} card={card} />
      ))}
    </div>
  );
}

export const screens = defineScreens<View, Play>(game, {
  panels: { PLAY: PlayPanel },
  tabs: [{ id: 'hand', label: 'Ma main', View: Hand }],
  Question,
  Board,
});
