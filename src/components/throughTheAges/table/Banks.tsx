import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import {
  BLUE_BANK,
  BLUE_TRACK,
  YELLOW_BANK,
  YELLOW_TRACK,
} from '../../../catalogue/throughTheAges/figures';
import type { Figures } from '../../../protocol/throughTheAges';
import { Piece } from '../../wide/Piece/Piece';
import { Price, Reading } from '../amounts/amounts';
import { useText } from '../text';
import styles from './Banks.module.scss';
import { useTableText } from './text';
import type { Places } from './usePlaces';

interface TrackProps {
  color: 'yellow' | 'blue';
  rows: readonly { least: number }[];
  size: number;
  tokens: number;
}

/** A bank's places, which empty from the right. A gap marks where its next row begins. */
function Track({ color, rows, size, tokens }: TrackProps): ReactElement {
  return (
    <span className={styles.track} data-color={color}>
      {range(size).map((place) => (
        <i
          key={place}
          data-full={place < tokens || undefined}
          data-gap={(place > 0 && rows.some(({ least }) => least === place + 1)) || undefined}
        />
      ))}
    </span>
  );
}

/** The two banks. The population grows from the yellow one. */
export function Banks({ figures, places }: { figures: Figures; places: Places }): ReactElement {
  const [t, w] = [useText(), useTableText()];
  return (
    <div className={styles.banks}>
      <Piece
        {...places.pieceAt('population')}
        className={places.isInviting('population') ? styles.inviting : styles.bank}
        side="bottom"
        explanation={w('yellowBank')}
      >
        <b>{t('shelf.population')}</b> <Price goods={{ food: figures.populationCost }} />
        <Reading of="yellowBank">{figures.yellowBank}</Reading>
        <Track color="yellow" rows={YELLOW_TRACK} size={YELLOW_BANK} tokens={figures.yellowBank} />
      </Piece>
      <Piece className={styles.bank} side="bottom" explanation={w('blueBank')}>
        <b>{t('figure.blueBank')}</b> <Reading of="blueBank">{figures.blueBank}</Reading>
        <Track color="blue" rows={BLUE_TRACK} size={BLUE_BANK} tokens={figures.blueBank} />
      </Piece>
    </div>
  );
}
