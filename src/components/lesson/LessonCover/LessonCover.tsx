import type { ReactElement, ReactNode } from 'react';
import { GAMES } from '../../../catalogue/games';
import type { GameKey } from '../../../protocol/games';
import { GameArt } from '../../frame/GameArt/GameArt';
import type { Language } from '../../language/contexts';
import { rulesPath } from '../../manual/rulesPath';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { LanguageSwitch } from '../../ui/LanguageSwitch/LanguageSwitch';
import { Theme } from '../../ui/Theme/Theme';
import type { Lesson } from '../lesson';
import { useGuideWords, useLessonText } from '../text';
import styles from './LessonCover.module.scss';

export interface LessonCoverProps {
  /** Picks the title, the box art and the link to the rules. */
  gamekey: GameKey;
  /** From `loadLesson`. */
  lesson: Lesson;
  /** Where Leave leads. */
  backHref: string;
  /** Goes to a step, from 1. */
  onStepChange: (step: number) => void;
  /** The way to a real game. Giving it makes this the back cover. */
  sequel?: ReactNode;
  /** Adds the switch between French and English. */
  onLanguageChange?: (language: Language) => void;
}

function Pitch({ gamekey, lesson, sequel, onStepChange }: LessonCoverProps): ReactElement {
  const [t, say] = [useLessonText(), useGuideWords(lesson)];
  return (
    <>
      <p className={styles.lead}>{say(sequel ? lesson.closing : lesson.opening)}</p>
      <p className={styles.note}>{t(sequel ? 'done.help' : 'how')}</p>
      {sequel ?? (
        <Button variant="primary" onClick={() => onStepChange(1)}>
          {t('start')}
        </Button>
      )}
      <div className={styles.others}>
        <Button size="small" grow href={rulesPath(gamekey)}>
          {t('rules')}
        </Button>
        {sequel && (
          <Button size="small" grow onClick={() => onStepChange(1)}>
            {t('again')}
          </Button>
        )}
      </div>
    </>
  );
}

/** The page before a guided game, which gives the goal, or the one after it. */
export function LessonCover(props: LessonCoverProps): ReactElement {
  const t = useLessonText();
  const { gamekey, backHref, sequel, onLanguageChange } = props;
  const { title } = GAMES[gamekey];
  return (
    <Theme name={gamekey} lang={t.language} className={styles.page}>
      <main className={styles.cover}>
        <div className={styles.bar}>
          <Button size="small" href={backHref}>
            <Glyph name="back" /> {t('leave')}
          </Button>
          {onLanguageChange && (
            <LanguageSwitch language={t.language as Language} onChange={onLanguageChange} />
          )}
        </div>
        <GameArt gamekey={gamekey} ratio={1.6} className={styles.art} />
        <div className={styles.words}>
          <h1>
            <small>{sequel ? title : t('eyebrow')}</small> {sequel ? t('done') : title}
          </h1>
          <Pitch {...props} />
        </div>
      </main>
    </Theme>
  );
}
