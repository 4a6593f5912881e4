import clsx from 'clsx';
import { memo, type ReactElement, type ReactNode } from 'react';
import { type Cell, CELLS, findCell } from '../../../catalogue/terraforming/tharsis';
import { series, tileName } from '../../../catalogue/terraforming/words';
import type { TerraformingState } from '../../../protocol/terraforming';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { THING_LOOKS } from '../pieces/looks';
import { type Text, useText } from '../text';
import { HEXAGON, Tile } from '../Tile/Tile';
import styles from './MarsMap.module.scss';
import planet from './planet.svg';

const CELL_WIDTH = 100;
const ROW_HEIGHT = 86.6;
const BONUS_WIDTH = 32;

export const placeOf = ({ x, row }: Cell): string =>
  `translate(${x * CELL_WIDTH} ${(row - 4) * ROW_HEIGHT})`;

const Ground = memo(function Ground({
  cell: { id, terrain, bonus },
}: {
  cell: Cell;
}): ReactElement {
  const isMarked = terrain === 'volcano' || terrain === 'noctis';
  return (
    <>
      <path d={HEXAGON} className={styles.ground} data-terrain={terrain} />
      {bonus.map((name, index) => (
        <g key={index} transform={`translate(${(index - bonus.length / 2) * BONUS_WIDTH + 1} -31)`}>
          <rect
            width="30"
            height="30"
            rx="7"
            fill={THING_LOOKS[name].color}
            stroke="#3A1018"
            strokeWidth="2"
          />
          <image href={THING_LOOKS[name].icon} x="4" y="4" width="22" height="22" />
        </g>
      ))}
      <text y={bonus.length > 0 ? 17 : 0} dy={bonus.length > 0 ? '.4em' : '.36em'}>
        {id}
      </text>
      {isMarked && (
        <path
          d={terrain === 'volcano' ? 'M-11 44l7-12h8l7 12z' : 'M-10 44V36h6v-5h8v8h6v5z'}
          className={styles.landmark}
        />
      )}
    </>
  );
});

function describeMars(t: Text, state: TerraformingState): string {
  const { tiles = {}, claims = {} } = state.board ?? {};
  const things = [
    ...Object.entries(tiles).map(([cell, { type, owner }]) =>
      owner
        ? t('map.owned', { cell, tile: tileName(t, type), name: nameOf(state, owner) })
        : t('map.tile', { cell, tile: tileName(t, type) }),
    ),
    ...Object.entries(claims).map(([cell, owner]) =>
      t('map.claimed', { cell, name: nameOf(state, owner) }),
    ),
  ];
  return t('map.label', { things: series(t, things.sort(), 'map.next') || t('map.empty') });
}

/** Tells the styles how many of the drawing's units make a pixel, so that its figures stay legible. */
function measure(map: SVGSVGElement): () => void {
  const observer = new ResizeObserver(() => {
    const { width, height } = map.viewBox.baseVal;
    const units = Math.max(width / map.clientWidth, height / map.clientHeight);
    map.style.setProperty('--pixel', `${Math.min(units, 5)}px`);
  });
  observer.observe(map);
  return () => observer.disconnect();
}

export interface MarsMapProps {
  state: TerraformingState;
  /** Makes some cells something to tap. The keyboard has the rows and columns beside it. */
  picker?: {
    cells: readonly string[];
    selected?: string;
    /** The tile drawn on the selected cell. */
    tileType?: string;
    onSelect?: (cell: string) => void;
  };
  /** Drawn around the planet, which then leaves a margin. */
  children?: ReactNode;
  /** Makes each cell a control of its own. */
  dress?: (cell: Cell, drawn: ReactElement) => ReactNode;
  className?: string;
}

export function MarsMap({ state, picker, children, dress, className }: MarsMapProps): ReactElement {
  const t = useText();
  const { tiles = {}, claims = {}, lastCell } = state.board ?? {};
  const ringed = findCell(picker ? picker.selected : lastCell);
  return (
    <svg
      ref={measure}
      className={clsx(styles.map, className)}
      viewBox={children ? '-535 -535 1070 1070' : '-460 -415 920 830'}
      role={dress ? 'group' : 'img'}
      aria-label={describeMars(t, state)}
    >
      <image href={planet} x="-492" y="-492" width="984" height="984" />
      {children}
      {CELLS.map((cell) => {
        const type =
          tiles[cell.id]?.type ?? (cell.id === picker?.selected ? picker.tileType : undefined);
        const owner = tiles[cell.id]?.owner ?? claims[cell.id];
        const isOpen = picker?.cells.includes(cell.id);
        const drawn = (
          <g
            key={cell.id}
            transform={placeOf(cell)}
            data-cell={cell.id}
            data-spot={`cell:${cell.id}`}
            data-open={isOpen}
            onClick={isOpen ? () => picker?.onSelect?.(cell.id) : undefined}
          >
            {type ? (
              <g
                key="tile"
                className={clsx(!tiles[cell.id] && styles.tile)}
                data-spot={`tile:${cell.id}`}
              >
                <Tile type={type} />
              </g>
            ) : (
              <g className={styles.empty}>
                <Ground cell={cell} />
              </g>
            )}
            {owner && (
              <PlayerMark
                color={colorOf(state, owner)}
                disc
                size={40}
                at={type ? { x: 0, y: 30 } : { x: 30, y: 20 }}
              />
            )}
          </g>
        );
        return dress ? dress(cell, drawn) : drawn;
      })}
      {ringed && (
        <path d={HEXAGON} transform={`${placeOf(ringed)} scale(1.1)`} className={styles.ring} />
      )}
    </svg>
  );
}
