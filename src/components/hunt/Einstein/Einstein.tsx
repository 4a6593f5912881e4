import { type ReactElement, useState } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { EinsteinAnswer, HuntUser } from '../../../protocol/hunt';
import { Button } from '../../ui/Button/Button';
import { Icon } from '../../ui/Icon/Icon';
import { Notice } from '../../ui/Notice/Notice';
import { HuntPage } from '../HuntPage/HuntPage';
import { UnsavedPuzzle, type UnsavedPuzzleProps } from '../UnsavedPuzzle/UnsavedPuzzle';
import { advance, BUTTONS, FIRST_DEAL, isSolution, type Rank, SOLUTION } from './cards';
import styles from './Einstein.module.scss';

const FACES: Record<Rank, { name: string; icon: string }> = {
  R: { name: 'Roi', icon: gameIcon('chess-king') },
  D: { name: 'Dame', icon: gameIcon('chess-queen') },
  C: { name: 'Cavalier', icon: gameIcon('chess-knight') },
  V: { name: 'Valet', icon: gameIcon('chess-pawn') },
  10: { name: 'Dix', icon: gameIcon('hearts') },
};

export interface EinsteinProps {
  /** A guest who has solved it finds it solved. */
  user: HuntUser;
  /** The server's text, and the seats' names. */
  riddle: EinsteinAnswer;
  /** The cards to start from; the first deal by default. */
  start?: readonly Rank[];
  /** Replaces « Bravo ! » until the server has credited the solution. */
  unsaved?: UnsavedPuzzleProps;
  /** Gives the cards after each move, to start from later. */
  onMove?: (cards: readonly Rank[]) => void;
  /** Called by the move that completes the puzzle. */
  onSolved: () => void;
  /** Asks to leave the page, from the arrow in its header. */
  onBack: () => void;
}

/** Five cards to put in the order that the clues describe, with buttons that turn several at once. */
export function Einstein({
  user,
  riddle,
  start = FIRST_DEAL,
  unsaved,
  onMove,
  onSolved,
  onBack,
}: EinsteinProps): ReactElement {
  const [cards, setCards] = useState(user.einstein ? SOLUTION : start);
  const isLocked = isSolution(cards);
  function press(seats: number[]): void {
    const next = advance(cards, seats);
    setCards(next);
    onMove?.(next);
    if (isSolution(next)) onSolved();
  }
  return (
    <HuntPage title="L’énigme d’Einstein" onBack={onBack}>
      <div className={styles.clues}>
        {riddle.enigme.split(/\n\s*\n/).map((paragraph, at) => (
          <p key={at}>{paragraph}</p>
        ))}
      </div>
      <ol className={styles.table} aria-label="Les cartes" aria-live="polite">
        {cards.map((rank, at) => (
          <li key={at}>
            <div className={styles.card}>
              <b aria-hidden>{rank}</b>
              <Icon src={FACES[rank].icon} size={38} />
              {FACES[rank].name}
            </div>
            <b>{at + 1}</b> {riddle.seats?.[at]}
          </li>
        ))}
      </ol>
      {unsaved ? (
        <UnsavedPuzzle {...unsaved} />
      ) : isLocked ? (
        <Notice tone="success">Bravo ! {user.media?.rewards.einstein}</Notice>
      ) : (
        <p className={styles.help}>
          Chaque bouton fait tourner les cartes de ses places, dans l’ordre R, D, C, V, 10.
        </p>
      )}
      <div className={styles.buttons}>
        {BUTTONS.map((seats) => (
          <Button
            key={seats.join()}
            variant="primary"
            aria-label={`Tourner ${seats.join(' ')}`}
            disabled={isLocked}
            onClick={() => press(seats)}
          >
            {seats.join('·')}
          </Button>
        ))}
      </div>
    </HuntPage>
  );
}
