import clsx from 'clsx';
import { type ReactElement, useState } from 'react';
import { only } from '../../../../catalogue/moves';
import { parametersOf } from '../../../../catalogue/terraforming/figures';
import { type Cell, isNeutral } from '../../../../catalogue/terraforming/maps';
import { tileName } from '../../../../catalogue/terraforming/words';
import { isAllowed } from '../../../../protocol/action';
import { Zoomable } from '../../../ui/Zoomable/Zoomable';
import { Piece } from '../../../wide/Piece/Piece';
import { Dials } from '../../MarsBoard/Dials';
import { Reading } from '../../MarsBoard/Reading';
import { MarsMap, placeOf } from '../../MarsMap/MarsMap';
import { useText } from '../../text';
import { HEXAGON } from '../../Tile/Tile';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import { CellFacts } from './CellFacts';
import styles from './Mars.module.scss';
import { ScaleFacts } from './ScaleFacts';

/** The planet within its scales. Pointing at a lit cell tries the tile on it. */
export function Mars({ play, className }: { play: Play; className?: string }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, userId, board, offers, handle } = play;
  const [pointed, point] = useState<Cell>();
  const cells = only(offers, 'placeTile', 'claimLand')
    .filter(({ action }) => isAllowed(action))
    .map(({ cell }) => cell);
  const tileType = only(offers, 'placeTile')[0]?.tile;
  const isPlacing = cells.length > 0;
  const asked = cells.find((id) => handle(`cell:${id}`).selected);
  const tried = pointed && cells.includes(pointed.id) ? pointed : undefined;

  function dress(cell: Cell, drawn: ReactElement): ReactElement {
    const tile = board.tiles[cell.id];
    const isOpen = cells.includes(cell.id);
    return (
      <Piece
        key={cell.id}
        as="g"
        label={
          tile
            ? t(isNeutral(tile) ? 'map.neutral' : 'map.tile', {
                cell: cell.id,
                tile: tileName(t, tile.type),
              })
            : cell.id
        }
        reason={isPlacing && !tile ? words('closedCell') : undefined}
        {...handle(`cell:${cell.id}`)}
        className={styles.cell}
        side="right"
        explanation={
          <CellFacts {...{ state, userId, board, cell }} placing={isOpen ? tileType : undefined} />
        }
        onPoint={(isPointed) => point(isPointed && isOpen ? cell : undefined)}
      >
        {drawn}
        {/* Unseen: it keeps the explanation and the confirmation off the neighbours. */}
        {[tried?.id, asked].includes(cell.id) && (
          <circle r="140" fill="none" transform={placeOf(cell)} />
        )}
        {/* Takes the pointer, since what lies beneath changes as it arrives. */}
        <path
          d={HEXAGON}
          transform={placeOf(cell)}
          className={styles.rim}
          data-near={tried?.neighbours.includes(cell.id) || undefined}
        />
      </Piece>
    );
  }

  return (
    <div className={clsx(styles.mars, className)}>
      <Zoomable className={styles.map}>
        <MarsMap
          state={state}
          className={styles.map}
          dress={dress}
          picker={
            isPlacing ? { cells, tileType, selected: asked ?? tried?.id ?? play.cell } : undefined
          }
        >
          <Dials board={board} />
        </MarsMap>
      </Zoomable>
      {parametersOf(board).map((parameter) => (
        <Piece
          key={parameter}
          as="div"
          {...handle(`scale:${parameter}`)}
          spot={`scale:${parameter}`}
          className={clsx(styles.reading, styles[parameter])}
          explanation={<ScaleFacts of={parameter} value={board.parameters[parameter]} />}
        >
          <Reading of={parameter} value={board.parameters[parameter]} />
        </Piece>
      ))}
    </div>
  );
}
