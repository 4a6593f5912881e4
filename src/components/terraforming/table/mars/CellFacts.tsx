import type { ReactElement } from 'react';
import { findCard } from '../../../../catalogue/terraforming/cards';
import { OCEAN_BONUS } from '../../../../catalogue/terraforming/figures';
import { type Cell, isCity, isNeutral } from '../../../../catalogue/terraforming/maps';
import { forestsAround, typesAround } from '../../../../catalogue/terraforming/points';
import { capitalised, quantity, tileName } from '../../../../catalogue/terraforming/words';
import type { BoardTile, TerraformingBoard } from '../../../../protocol/terraforming';
import { PlayerName } from '../../../frame/PlayerName/PlayerName';
import { myPosition, nameOf } from '../../../frame/players';
import { THING_LOOKS, TRACK_LOOKS } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { useText } from '../../text';
import { TileToken } from '../../Tile/Tile';
import { describePrice, type TerraformingViewProps } from '../../view';
import styles from '../facts.module.scss';
import { useTableText } from '../text';

interface Props extends TerraformingViewProps {
  board: TerraformingBoard;
  cell: Cell;
  /** The tile that the viewer may place there. */
  placing?: string;
}

/** What lies on a cell or what a tile would collect there, and the tiles beside it. */
export function CellFacts({ board, cell, placing, ...view }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const { id, terrain, neighbours } = cell;
  // The government's ocean collects nothing.
  const collects = !(placing && board.stage === 'government');
  const bonus = collects ? cell.bonus : [];
  const price = describePrice(t, board, id);
  const [tile, claim] = [board.tiles[id], board.claims[id]];
  const oceans = collects ? typesAround(board, id).filter((type) => type === 'OCEAN').length : 0;
  const perOcean = findCard(myPosition(view)?.corporation)?.always?.oceanBonus ?? OCEAN_BONUS;
  const around = neighbours.flatMap((other) => board.tiles[other] ?? []);

  const line = ({ type, owner }: BoardTile, key = 0): ReactElement => (
    <li key={key}>
      <TileToken type={type} size={18} /> {capitalised(tileName(t, type))}
      {owner && <PlayerName state={view.state} userId={owner} markSize={14} />}
      {isNeutral({ type, owner }) && <small>{words('neutral')}</small>}
    </li>
  );

  return (
    <div className={styles.facts}>
      <b>
        {id} · {words(`terrain.${terrain}`)}
      </b>
      {tile ? (
        <ul>{line(tile)}</ul>
      ) : (
        <ul>
          {[...new Set(bonus)].map((name) => (
            <li key={name}>
              <Token look={THING_LOOKS[name]} size={20} />
              <b>+{quantity(t, bonus.filter((other) => other === name).length, name)}</b>
            </li>
          ))}
          {oceans > 0 && (
            <li>
              <Token look={THING_LOOKS.money} size={20} />
              <b>+{quantity(t, oceans * perOcean, 'money')}</b>
              <small>{t('cell.oceans', { count: oceans })}</small>
            </li>
          )}
          {price && (
            <li>
              <Token look={TRACK_LOOKS.oceans} size={20} />
              <b>{price}</b>
            </li>
          )}
          {bonus.length + oceans === 0 && !price && <li>{t('cell.noBonus')}</li>}
          {claim && <li>{words('claimedBy', { name: nameOf(view.state, claim) })}</li>}
        </ul>
      )}
      {isCity(tile ?? { type: placing ?? '' }) && !(tile && isNeutral(tile)) && (
        <p>{words('cityPoints', { count: forestsAround(board, id) })}</p>
      )}
      <p className={styles.heading}>{words(around.length > 0 ? 'neighbours' : 'noNeighbour')}</p>
      {around.length > 0 && <ul>{around.map(line)}</ul>}
    </div>
  );
}
