import type { ReactElement } from 'react';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Notice } from '../../ui/Notice/Notice';
import { Absences } from '../Absences/Absences';
import { useText } from '../text';
import { useRefusalText } from '../translated';
import styles from './GameScreen.module.scss';
import type { LayoutProps, PlayingProps } from './layout';

/** All that the table has to say besides the game: its link, a refusal, who is gone. */
export function Notices<S extends GameState, A extends Action>({
  game,
  state,
  userId,
  connection,
  decision,
  onChoose,
  onHandOver,
}: PlayingProps<S, A> & Pick<LayoutProps<S, A>, 'decision' | 'onChoose'>): ReactElement {
  const t = useText();
  const refusal = useRefusalText(game, decision.refusal);
  const { unanswered } = decision;
  return (
    <>
      {connection === 'reconnecting' && (
        <Notice tone="warning" className={styles.notice}>
          {t('reconnecting')}
        </Notice>
      )}
      {state.table?.halted && (
        <Notice tone="error" className={styles.notice}>
          {t('halted')}
        </Notice>
      )}
      {refusal && (
        <Notice tone="error" className={styles.notice}>
          {refusal}
        </Notice>
      )}
      {unanswered && (
        <Notice
          tone="error"
          className={styles.notice}
          action={
            <Button size="small" variant="paper" onClick={() => onChoose(unanswered)}>
              {t('sendAgain')}
            </Button>
          }
        >
          {t('unanswered')}
        </Notice>
      )}
      {onHandOver && (
        <Absences state={state} userId={userId} onHandOver={onHandOver} className={styles.notice} />
      )}
    </>
  );
}
