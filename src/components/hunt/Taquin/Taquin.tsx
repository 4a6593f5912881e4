import { type ReactElement, useState } from 'react';
import type { HuntUser } from '../../../protocol/hunt';
import { Notice } from '../../ui/Notice/Notice';
import { usePageKeys } from '../../ui/usePageKeys';
import { HuntPage } from '../HuntPage/HuntPage';
import { HuntProgress } from '../HuntProgress/HuntProgress';
import { UnsavedPuzzle, type UnsavedPuzzleProps } from '../UnsavedPuzzle/UnsavedPuzzle';
import styles from './Taquin.module.scss';
import {
  columnOf,
  EMPTY,
  isSolved,
  movable,
  rowOf,
  shuffled,
  SIDE,
  slide,
  SOLVED,
  type Tiles,
} from './tiles';

/** From the gap to the tile that an arrow pushes into it. */
const ARROWS: Record<string, number> = {
  ArrowLeft: 1,
  ArrowRight: -1,
  ArrowUp: SIDE,
  ArrowDown: -SIDE,
};

export interface TaquinProps {
  /** A guest who has solved it finds it solved. */
  user: HuntUser;
  /** The tiles to start from; a new shuffle by default. */
  start?: Tiles;
  /** Replaces « Bravo ! » until the server has credited the solution. */
  unsaved?: UnsavedPuzzleProps;
  /** Gives the tiles after each move, to start from later. */
  onMove?: (tiles: Tiles) => void;
  /** Called by the move that completes the puzzle. */
  onSolved: () => void;
  /** Asks to leave the page, from the arrow in its header. */
  onBack: () => void;
}

/** The sliding puzzle. It plays by touch and by the arrow keys, and locks when solved. */
export function Taquin({
  user,
  start,
  unsaved,
  onMove,
  onSolved,
  onBack,
}: TaquinProps): ReactElement {
  const [tiles, setTiles] = useState(() =>
    user.taquin ? SOLVED : (start ?? shuffled(Date.now())),
  );
  const isLocked = isSolved(tiles);
  function move(place: number): void {
    if (isLocked) return;
    const next = slide(tiles, place);
    setTiles(next);
    onMove?.(next);
    if (isSolved(next)) onSolved();
  }
  usePageKeys((event) => {
    const step = ARROWS[event.key];
    if (step === undefined || isLocked || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(tiles.indexOf(EMPTY) + step);
  });

  const free = isLocked ? [] : movable(tiles);
  return (
    <HuntPage title="Le taquin" onBack={onBack}>
      <HuntProgress user={user} />
      {unsaved ? (
        <UnsavedPuzzle {...unsaved} />
      ) : isLocked ? (
        <Notice tone="success">Bravo ! {user.media?.rewards.taquin}</Notice>
      ) : (
        <p className={styles.help}>Touchez une tuile voisine de la case vide.</p>
      )}
      <div className={styles.board} role="group" aria-label="Taquin" data-locked={isLocked}>
        {SOLVED.slice(0, EMPTY).map((tile) => {
          const place = tiles.indexOf(tile);
          return (
            <button
              key={tile}
              type="button"
              aria-label={`Tuile ${tile + 1}, ligne ${rowOf(place) + 1}, colonne ${columnOf(place) + 1}`}
              aria-disabled={!free.includes(place)}
              style={{
                translate: `${100 * columnOf(place)}% ${100 * rowOf(place)}%`,
                backgroundImage: user.media && `url("${user.media.taquin}")`,
                backgroundPosition: `${(100 * columnOf(tile)) / (SIDE - 1)}% ${(100 * rowOf(tile)) / (SIDE - 1)}%`,
              }}
              onClick={() => move(place)}
            >
              <span>{tile + 1}</span>
            </button>
          );
        })}
      </div>
    </HuntPage>
  );
}
