import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { MegawattState } from '../../../../protocol/megawatt';
import { Piece } from '../../../wide/Piece/Piece';
import { useTableText } from '../text';
import styles from './Phases.module.scss';

const PHASES = ['AUCTION', 'BUY_RESOURCES', 'BUY_HOUSE', 'CONSUMPTION'] as const;

/** The four phases of a round, each with its rule. */
export function Phases({
  state,
  className,
}: {
  state: MegawattState;
  className?: string;
}): ReactElement {
  const words = useTableText();
  const current = state.state === 'REMOVE_PLANT' ? 'AUCTION' : state.state;
  return (
    <ol aria-label={words('phases')} className={clsx(styles.phases, className)}>
      {PHASES.map((phase) => (
        <li key={phase} aria-current={phase === current ? 'step' : undefined}>
          <Piece side="bottom" explanation={words(`rule.${phase}`)}>
            {words(`phase.${phase}`)}
          </Piece>
        </li>
      ))}
    </ol>
  );
}
