import type { ReactElement } from 'react';
import type { AgesBoard, AgesState } from '../../../protocol/throughTheAges';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { Reading } from '../amounts/amounts';
import { signed } from '../changes';
import { useText } from '../text';
import styles from './AgesBoard.module.scss';

const COLUMNS = [
  { figure: 'culture', rate: 'cultureRate' },
  { figure: 'science', rate: 'scienceRate' },
  { figure: 'strength', rate: undefined },
  { figure: 'happiness', rate: undefined },
] as const;

/** The civilisations side by side, the most cultured first. */
export function Standings({ state, board }: { state: AgesState; board: AgesBoard }): ReactElement {
  const t = useText();
  const ranked = [...board.civilisations].sort((a, b) => b.figures.culture - a.figures.culture);
  return (
    <table className={styles.standings} aria-label={t('board.standings')}>
      <thead>
        <tr>
          <th scope="col">
            <VisuallyHidden>{t('players')}</VisuallyHidden>
          </th>
          {COLUMNS.map(({ figure }) => (
            <th key={figure} scope="col">
              <Reading of={figure} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ userId, figures, hasResigned }) => (
          <tr key={userId} aria-current={userId === board.activeId || undefined}>
            <th scope="row">
              <PlayerName state={state} userId={userId} />
              {hasResigned && <small>{t('resigned')}</small>}
            </th>
            {COLUMNS.map(({ figure, rate }) => (
              <td key={figure}>
                <b>{figures[figure]}</b> {rate && <small>{signed(figures[rate])}</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
