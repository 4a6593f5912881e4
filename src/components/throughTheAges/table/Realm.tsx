import type { ReactElement } from 'react';
import type { Civilisation } from '../../../protocol/throughTheAges';
import { Piece } from '../../wide/Piece/Piece';
import { Seat } from '../../wide/Seat/Seat';
import { Ledger } from '../AgesStrip/Ledger';
import { Price, Reading } from '../amounts/amounts';
import { BANK_FIGURES, monuments, rulers, technologies } from '../Civilisation/chips';
import { Mark } from '../pieces/pieces';
import { useText } from '../text';
import type { AgesViewProps } from '../view';
import styles from './Realm.module.scss';
import { Tiles } from './Tiles';
import tiles from './Tiles.module.scss';
import type { Places } from './usePlaces';

interface RealmProps extends AgesViewProps {
  civilisation: Civilisation;
  places: Places;
}

/** One civilisation in full: mine, or for an onlooker the one whose turn it is. */
export function Realm({ civilisation, places, ...view }: RealmProps): ReactElement {
  const t = useText();
  const { userId: owner, figures, colonies } = civilisation;
  const others = [
    ...rulers(t, civilisation),
    ...monuments(t, civilisation),
    ...colonies.map((card) => ({ card })),
  ];
  const banks = BANK_FIGURES.map((figure) => (
    <Piece key={figure} side="bottom" explanation={t(`figure.${figure}`)}>
      <Reading of={figure}>{figures[figure]}</Reading>
    </Piece>
  ));
  return (
    <Seat
      {...view}
      owner={owner}
      className={styles.realm}
      aside={<span className={styles.banks}>{banks}</span>}
    >
      <Ledger figures={figures} owner={owner} />
      <div
        role="group"
        aria-label={t('civilisation.workers')}
        tabIndex={0}
        className={styles.cards}
      >
        <ul>
          <li className={tiles.tile} data-inviting={places.isInviting('population') || undefined}>
            <Piece {...places.pieceAt('population')} explanation={t('figure.populationCost')}>
              <Mark of="population" />
              <span>
                <b>{t('shelf.population')}</b> <Price goods={{ food: figures.populationCost }} />
              </span>
            </Piece>
          </li>
          <Tiles chips={technologies(t, civilisation)} owner={owner} places={places} />
        </ul>
        <ul>
          <Tiles chips={others} owner={owner} places={places} />
        </ul>
      </div>
    </Seat>
  );
}
