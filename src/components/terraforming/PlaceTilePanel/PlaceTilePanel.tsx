import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { range } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { findCell, ROWS } from '../../../catalogue/terraforming/tharsis';
import { quantity, tileName } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { MarsMap } from '../MarsMap/MarsMap';
import { TileToken } from '../Tile/Tile';
import type { TerraformingPanelProps } from '../view';
import styles from './PlaceTilePanel.module.scss';

const COLUMNS = range(9).map(String);

/** What a tile would collect on a cell. */
function describeBonus({ board }: TerraformingState, id: string): string {
  const { bonus = [], neighbours = [] } = findCell(id) ?? {};
  const oceans = neighbours.filter((other) => board?.tiles[other]?.type === 'OCEAN').length;
  const gains = [...new Set(bonus)].map((name) =>
    quantity(bonus.filter((other) => other === name).length, name),
  );
  return (
    [...gains, ...(oceans > 0 ? [plural(oceans, 'océan voisin', 'océans voisins')] : [])].join(
      ', ',
    ) || 'Sans bonus'
  );
}

/** Picks a cell by its row and its column, or on the map. */
export function PlaceTilePanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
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
      title={isClaim ? 'Réservez une case' : `Placez ${tileName(tileType)}`}
      subtitle={<span className={styles.hint}>Choisissez une ligne, puis une colonne</span>}
      aside={tileType && <TileToken type={tileType} size={36} />}
      dock={
        <div className={styles.keypads}>
          {keypad('Ligne', ROWS, (key) =>
            cells.some((cell) => cell.startsWith(key)) ? key : undefined,
          )}
          {keypad('Colonne', COLUMNS, (key) => cells.find((cell) => cell === row + key))}
        </div>
      }
      buttons={
        <>
          <p className={styles.summary} aria-live="polite">
            {chosen ? (
              <>
                <b>{picked}</b> {state.board && !isClaim && describeBonus(state, picked)}
              </>
            ) : (
              plural(cells.length, 'case possible', 'cases possibles')
            )}
          </p>
          <Button
            variant="primary"
            className={styles.submit}
            disabled={!chosen}
            onClick={() => chosen && onChoose(chosen.action)}
          >
            Valider
          </Button>
        </>
      }
    >
      <div className={styles.sky}>
        <MarsMap
          state={state}
          className={styles.map}
          picker={{ cells, selected: picked, tileType, onSelect: pick }}
        />
      </div>
    </Panel>
  );
}
