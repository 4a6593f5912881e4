import type { ReactElement } from 'react';
import { playerOf } from '../../../protocol/state';
import type { ViewProps } from '../../frame/game';
import { useResultsText } from '../text';
import styles from './Results.module.scss';

const MOST_NAMED = 3;

/** Who else is ready for a rematch. It is there while empty, so that a screen reader hears of the first. */
export function RematchNews({ state, userId }: ViewProps): ReactElement {
  const t = useResultsText();
  const others = (state.table?.rematch?.ready ?? []).filter((id) => id !== userId);
  const names = others.flatMap((id) => playerOf(state, id)?.username ?? []);
  const count = names.length;
  return (
    <p role="status" className={styles.news}>
      {count > MOST_NAMED
        ? t('manyWaiting', { count })
        : count > 0 && t.rich('waiting', { count, names: t.and(names) })}
    </p>
  );
}
