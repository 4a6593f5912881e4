import type { ReactElement } from 'react';
import { ANSWERS_PER_LEVEL, answersFound, type HuntUser, LEVELS } from '../../../protocol/hunt';
import { Glyph } from '../../ui/Glyph/Glyph';
import styles from './LevelList.module.scss';

export interface LevelListProps {
  /** The guest whose instructions and answers are listed. */
  user: HuntUser;
}

/** The levels that have started, the latest first. A finished one is folded away. */
export function LevelList({ user }: LevelListProps): ReactElement {
  const started = LEVELS.filter((level) => level === 'level1' || answersFound(user, level) > 0);
  return (
    <>
      {started.reverse().map((level) => {
        const isDone = answersFound(user, level) >= ANSWERS_PER_LEVEL;
        const found = Object.entries(user[level] ?? {});
        return (
          <details key={level} className={styles.level} open={!isDone}>
            <summary>
              Niveau {LEVELS.indexOf(level) + 1} {isDone && <span>(terminé)</span>}
            </summary>
            <ol>
              {user[`${level}Descriptions`]?.map((instruction, at) => {
                const answer = found.find(([, answered]) => answered === instruction)?.[0];
                return (
                  <li key={at} data-found={answer !== undefined}>
                    <span aria-hidden>{answer ? <Glyph name="check" /> : at + 1}</span>
                    <p>
                      {instruction} {answer && <b>{answer}</b>}
                    </p>
                  </li>
                );
              })}
            </ol>
          </details>
        );
      })}
    </>
  );
}
