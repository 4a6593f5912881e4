import type { ReactElement } from 'react';
import type { Civilisation } from '../../../protocol/throughTheAges';
import { Piece } from '../../wide/Piece/Piece';
import { Seat } from '../../wide/Seat/Seat';
import { Ledger } from '../AgesStrip/Ledger';
import { Reading } from '../amounts/amounts';
import { holdingsOf } from '../Tableau/holdings';
import { useText } from '../text';
import type { AgesViewProps } from '../view';
import { Banks } from './Banks';
import { Holdings } from './Holdings';
import styles from './Realm.module.scss';
import type { Places } from './usePlaces';

const LESSER_FIGURES = ['consumption', 'discontent', 'colonisation', 'urbanLimit'] as const;

interface RealmProps extends AgesViewProps {
  civilisation: Civilisation;
  places: Places;
}

/** One civilisation in full: mine, or for an onlooker the one whose turn it is. */
export function Realm({ civilisation, places, ...view }: RealmProps): ReactElement {
  const t = useText();
  const { userId: owner, figures } = civilisation;
  const lesser = LESSER_FIGURES.map((figure) => (
    <Piece key={figure} side="bottom" explanation={t(`figure.${figure}`)}>
      <Reading of={figure}>{figures[figure]}</Reading>
    </Piece>
  ));
  return (
    <Seat
      {...view}
      owner={owner}
      className={styles.realm}
      aside={<span className={styles.lesser}>{lesser}</span>}
    >
      <Ledger figures={figures} owner={owner} />
      <Holdings holdings={holdingsOf(t, civilisation)} owner={owner} places={places} />
      <Banks figures={figures} places={places} />
    </Seat>
  );
}
