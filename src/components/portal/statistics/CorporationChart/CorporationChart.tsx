import type { ReactElement } from 'react';
import type { CorporationResults } from '../../../../protocol/statistics';
import { usePortalText } from '../../../language/catalogue';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { STATISTICS_TEXT } from '../../text/statistics/text';
import { bestCorporationsFirst } from '../statisticsFormat';
import styles from './CorporationChart.module.scss';

export interface CorporationChartProps {
  /** By name, in any order. */
  corporations: Record<string, CorporationResults>;
}

/** A bar for each corporation: as long as its games, and filled as far as its wins. */
export function CorporationChart({ corporations }: CorporationChartProps): ReactElement {
  const t = usePortalText(STATISTICS_TEXT);
  const rows = bestCorporationsFirst(corporations);
  const most = Math.max(...rows.map(({ nbPlayed }) => nbPlayed));
  const widthOf = (games: number): string => `${(games / most) * 100}%`;
  return (
    <Block
      boxed
      title={t('byCorporation')}
      subtitle={t('winsOfGames')}
      empty={rows.length === 0 && t('noGame')}
    >
      <ScrollArea label={t('byCorporation')}>
        <ol className={styles.bars}>
          {rows.map(({ name, nbPlayed, nbWin }) => (
            <li key={name}>
              <span>{name}</span>{' '}
              <svg aria-hidden>
                <rect width={widthOf(nbPlayed)} height="100%" rx="4" />
                <rect width={widthOf(nbWin)} height="100%" rx="4" className={styles.wins} />
              </svg>
              <b>
                {nbWin} / {nbPlayed}
              </b>
            </li>
          ))}
        </ol>
      </ScrollArea>
    </Block>
  );
}
