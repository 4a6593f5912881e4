import { type GameState, playersOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import type { PanelLayoutProps } from '../Panel/Panel';
import { useText } from '../text';
import styles from './Intro.module.scss';

/** A panel's last rows before the game: the start for the host, and patience for the others. */
export function useStart(
  state: GameState,
  onStart?: () => void,
): Pick<PanelLayoutProps, 'dock' | 'buttons'> {
  const t = useText();
  if (!state.table?.canStart || !onStart)
    return { dock: <p className={styles.note}>{t('intro.wait')}</p> };
  const empty = state.table.seats - playersOf(state).length;
  return {
    dock: (
      <p className={styles.note}>
        {empty > 0 ? t('intro.botsFill', { count: empty }) : t('intro.full')}
      </p>
    ),
    buttons: (
      <Button variant="primary" grow onClick={onStart}>
        {t('intro.start')}
      </Button>
    ),
  };
}
