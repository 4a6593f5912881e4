import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { findCell, ROWS } from '../../../catalogue/terraforming/maps';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { quantity, tileName } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Zoomable } from '../../ui/Zoomable/Zoomable';
import { MarsMap } from '../MarsMap/MarsMap';
import { type Text, useText } from '../text';
import { TileToken } from '../Tile/Tile';
import { describePrice, type TerraformingPanelProps } from '../view';
import styles from './PlaceTilePanel.module.scss';

const COLUMNS = range(9).map(String);

/** What a tile would collect on a cell. */
function describeBonus(t: Text, { board }: TerraformingState, id: string): string {
  if (board?.stage === 'government') return t('cell.noBonus');
  const { bonus = [], neighbours = [] } = findCell(board?.map, id) ?? {};
  const oceans = neighbours.filter((other) => board?.tiles[other]?.type === 'OCEAN').length;
  const gains = [...new Set(bonus)].map((name) =>
    quantity(t, bonus.filter((other) => other === name).length, name),
  );
  const price = describePrice(t, board, id);
  if (price) gains.push(price);
  if (oceans > 0) gains.push(t('cell.oceans', { count: oceans }));
  return t.list(gains) || t('cell.noBonus');
}

/** Picks a cell by its row and its column, or on the map. */
export function PlaceTilePanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  const t = useText();
  const offers = only(readOffers(state.state, actions.filter(isAllowed)), 'placeTile', 'claimLand');
  const cells = offers.map(({ cell }) => cell);
  const isClaim = state.state === 'REVENDICATION_TERRAIN';
  const tileType = only(offers, 'placeTile')[0]?.tile;
  // Empty, a row such as "D", or a cell such as "D5".
  const [picked, pick] = useDraft('cell', '');
  const row = picked.charAt(0);
  const chosen = offers[cells.indexOf(picked)];

  const keypad = (
    label: string,
    keys: string[],
    valueOf: (key: string) => string | undefined,
  ): ReactElement => (
    <fieldset className={styles.keypad}>
      <legend>{label}</legend>
      {keys.map((key) => {
        const value = valueOf(key);
        return (
          <Button
            key={key}
            size="small"
            aria-pressed={picked.includes(key)}
            disabled={value === undefined}
            onClick={() => value && pick(value)}
          >
            {key}
          </Button>
        );
      })}
    </fieldset>
  );
  return (
    <Panel
      title={isClaim ? t('cell.claim') : t('cell.place', { tile: tileName(t, tileType) })}
      subtitle={
        <span className={styles.hint}>
          {t(state.board?.stage === 'government' ? 'government.title' : 'cell.hint')}
        </span>
      }
      aside={tileType && <TileToken type={tileType} size={36} />}
      dock={
        <div className={styles.keypads}>
          {keypad(t('cell.row'), ROWS, (key) =>
            cells.some((cell) => cell.startsWith(key)) ? key : undefined,
          )}
          {keypad(t('cell.column'), COLUMNS, (key) => cells.find((cell) => cell === row + key))}
        </div>
      }
      buttons={
        <>
          <p className={styles.summary} aria-live="polite">
            {chosen ? (
              <>
                <b>{picked}</b> {state.board && !isClaim && describeBonus(t, state, picked)}
              </>
            ) : (
              t('cell.count', { count: cells.length })
            )}
          </p>
          <Button
            variant="primary"
            className={styles.submit}
            disabled={!chosen}
            data-control={chosen?.action.offerId}
            onClick={() => chosen && onChoose(chosen.action)}
          >
            {t('do.confirm')}
          </Button>
        </>
      }
    >
      <Zoomable className={styles.sky}>
        <MarsMap
          state={state}
          className={styles.map}
          picker={{ cells, selected: picked, tileType, onSelect: pick }}
        />
      </Zoomable>
    </Panel>
  );
}
