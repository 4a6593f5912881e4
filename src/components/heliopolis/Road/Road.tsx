import type { ReactElement } from 'react';
import { caseAfter, TRACK } from '../../../catalogue/heliopolis/track';
import { at, range } from '../../../catalogue/lists';
import { colorOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { CaseToken } from '../pieces/pieces';
import { useText } from '../text';
import { type HeliopolisViewProps, myPawn } from '../view';
import styles from './Road.module.scss';

export interface RoadProps extends HeliopolisViewProps {
  /** The distances that may be travelled. */
  steps: readonly number[];
}

const SIGHT = 8;

/** The cases ahead of the viewer's pawn, with those in reach raised. */
export function Road({ steps, ...view }: RoadProps): ReactElement | null {
  const t = useText();
  const pawn = myPawn(view);
  if (!pawn || steps.length === 0) return null;
  return (
    <ol className={styles.road} aria-label={t('move.road')}>
      <li>
        <PlayerMark color={colorOf(view.state, view.userId)} size={30} />
        {t('move.you')}
      </li>
      {range(SIGHT).map((index) => (
        <li key={index} data-reached={steps.includes(index + 1) || undefined}>
          <CaseToken type={at(TRACK, caseAfter(pawn.caseNumber, index + 1))} />+{index + 1}
        </li>
      ))}
    </ol>
  );
}
