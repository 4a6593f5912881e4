import type { ReactElement } from 'react';
import { GAMES } from '../../../catalogue/games';
import type { GameKey } from '../../../protocol/games';
import type { GameState, Result } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { GameArt } from '../GameArt/GameArt';
import { Ranking } from '../Ranking/Ranking';
import { headline, Winners } from '../Results/Winners';
import { useText } from '../text';
import styles from './MonitorScreen.module.scss';

interface Props {
  gamekey: GameKey;
  state: GameState;
  results: Result[];
  unit?: string;
  backHref?: string;
}

export function MonitorResults({ gamekey, state, results, unit, backHref }: Props): ReactElement {
  const t = useText();
  const ranked = [...results].sort((a, b) => a.position - b.position);
  return (
    <div className={styles.results} data-crowded={ranked.length > 4 || undefined}>
      <div className={styles.poster}>
        <GameArt gamekey={gamekey} ratio={2.2} className={styles.art} />
        <h2>{headline(t, ranked, '')}</h2>
        <Winners state={state} results={ranked} unit={unit} counts={GAMES[gamekey].scoreUnit} />
      </div>
      <div className={styles.scores}>
        <Ranking state={state} userId="" results={ranked} />
        {backHref && (
          <Button variant="primary" data-first href={backHref}>
            {t('tv.newGame')}
          </Button>
        )}
      </div>
    </div>
  );
}
