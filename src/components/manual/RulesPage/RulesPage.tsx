import type { ReactElement } from 'react';
import { GAMES } from '../../../catalogue/games';
import type { GameKey } from '../../../protocol/games';
import { GameArt } from '../../frame/GameArt/GameArt';
import { hasLesson, learnPath } from '../../lesson/learnPath';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Theme } from '../../ui/Theme/Theme';
import type { Manual } from '../manual';
import { Rules } from '../Rules/Rules';
import { useManualText } from '../text';
import styles from './RulesPage.module.scss';

export interface RulesPageProps {
  /** Picks the theme and the box art. */
  gamekey: GameKey;
  /** From `loadManual`. */
  manual: Manual;
  /** Opens at this part, or at `legend` or `cards`. */
  start?: string;
  /** Where tables are opened. */
  playHref: string;
}

/** A game's rules as a page of the portal, under its box art. */
export function RulesPage({ gamekey, manual, start, playHref }: RulesPageProps): ReactElement {
  const t = useManualText();
  const { title, minSeats, maxSeats, minutes = 0 } = GAMES[gamekey];
  return (
    <Theme name={gamekey} lang={t.language} className={styles.page}>
      <div className={styles.inner}>
        <div className={styles.banner}>
          <GameArt gamekey={gamekey} ratio={3.6} sunAt={0.6} className={styles.art} />
          <div className={styles.titles}>
            <h1>
              <small>{t('howToPlay')}</small> {title}
            </h1>
            <p>{t('facts', { min: minSeats, max: maxSeats, minutes })}</p>
          </div>
        </div>

        {hasLesson(gamekey) && (
          <Button size="small" href={learnPath(gamekey)} className={styles.learn}>
            <Glyph name="play" /> {t('learn')}
          </Button>
        )}
        <Rules manual={manual} start={start} />
        <Button variant="primary" href={playHref} className={styles.play}>
          {t('play')}
        </Button>
      </div>
    </Theme>
  );
}
