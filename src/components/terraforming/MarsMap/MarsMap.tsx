import clsx from 'clsx';
import { memo, type ReactElement, type ReactNode } from 'react';
import { POLE_COST } from '../../../catalogue/terraforming/figures';
import { type Cell, cellsOf, findCell, isNeutral } from '../../../catalogue/terraforming/maps';
import { series, tileName } from '../../../catalogue/terraforming/words';
import type { TerraformingState } from '../../../protocol/terraforming';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { THING_LOOKS, TRACK_LOOKS } from '../pieces/looks';
import { type Text, useText } from '../text';
import { HEXAGON, Tile } from '../Tile/Tile';
import styles from './MarsMap.module.scss';
import planet from './planet.svg';

const CELL_WIDTH = 100;
const ROW_HEIGHT = 86.6;
const BONUS_WIDTH = 32;

export const LANDMARKS = { volcano: 'M-11 44l7-12h8l7 12z', noctis: 'M-10 44V36h6v-5h8v8h6v5z' };

export const placeOf = ({ x, row }: Cell): string =>
  `translate(${x * CELL_WIDTH} ${(row - 4) * ROW_HEIGHT})`;

const Ground = memo(function Ground({
  cell: { id, terrain, bonus },
}: {
  cell: Cell;
}): ReactElement {
  const isMarked = terrain === 'volcano' || terrain === 'noctis';
  const looks =
    terrain === 'pole'
      ? [TRACK_LOOKS.oceans, THING_LOOKS.money]
      : bonus.map((name) => THING_LOOKS[name]);
  return (
    <>
      <path d={HEXAGON} className={styles.ground} data-terrain={terrain} />
      {looks.map(({ color, icon }, index) => (
        <g key={index} transform={`translate(${(index - looks.length / 2) * BONUS_WIDTH + 1} -31)`}>
          <rect width="30" height="30" rx="7" fill={color} stroke="#3A1018" strokeWidth="2" />
          {icon ? (
            <image href={icon} x="4" y="4" width="22" height="22" />
          ) : (
            <text x="15" y="23" className={styles.token}>
              −{POLE_COST}
            </text>
          )}
        </g>
      ))}
      <text y={looks.length > 0 ? 17 : 0} dy={looks.length > 0 ? '.4em' : '.36em'}>
        {id}
      </text>
      {isMarked && <path d={LANDMARKS[terrain]} className={styles.landmark} />}
    </>
  );
});

function describeMars(t: Text, state: TerraformingState): string {
  const { tiles = {}, claims = {} } = state.board ?? {};
  const things = [
    ...Object.entries(tiles).map(([cell, { type, owner }]) =>
      owner
        ? t('map.owned', { cell, tile: tileName(t, type), name: nameOf(state, owner) })
        : t(isNeutral({ type }) ? 'map.neutral' : 'map.tile', { cell, tile: tileName(t, type) }),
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
  const { tiles = {}, claims = {}, lastCell, map } = state.board ?? {};
  const ringed = findCell(map, picker ? picker.selected : lastCell);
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
      {cellsOf(map).map((cell) => {
        const tile = tiles[cell.id];
        const type = tile?.type ?? (cell.id === picker?.selected ? picker.tileType : undefined);
        const owner = tile?.owner ?? claims[cell.id];
        const isOpen = picker?.cells.includes(cell.id);
        const drawn = (
          <g
            key={cell.id}
            transform={placeOf(cell)}
            data-cell={cell.id}
            data-spot={`cell:${cell.id}`}
            data-control={`cell:${cell.id}`}
            data-open={isOpen}
            onClick={isOpen ? () => picker?.onSelect?.(cell.id) : undefined}
          >
            {type ? (
              <g key="tile" className={clsx(!tile && styles.tile)} data-spot={`tile:${cell.id}`}>
                <Tile type={type} />
              </g>
            ) : (
              <g className={styles.empty}>
                <Ground cell={cell} />
              </g>
            )}
            {tile && isNeutral(tile) && (
              <path
                d="M-18 30a18 18 0 1 0 36 0a18 18 0 1 0-36 0m10 0h16"
                className={styles.neutral}
              />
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
