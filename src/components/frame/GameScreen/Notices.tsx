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

type Props<S extends GameState, A extends Action> = PlayingProps<S, A> &
  Pick<LayoutProps<S, A>, 'decision' | 'onChoose'> & {
    /** Given while the viewer has to be told that a bot decided for them. */
    onMissedDeadlineRead?: () => void;
  };

/** All that the table has to say besides the game: its link, a refusal, who is gone. */
export function Notices<S extends GameState, A extends Action>({
  game,
  state,
  userId,
  connection,
  decision,
  onChoose,
  onHandOver,
  onMissedDeadlineRead,
}: Props<S, A>): ReactElement {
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
      {onMissedDeadlineRead && (
        <Notice
          tone="warning"
          className={styles.notice}
          action={
            <Button size="small" variant="paper" onClick={onMissedDeadlineRead}>
              {t('time.noted')}
            </Button>
          }
        >
          {t('time.missed')}
        </Notice>
      )}
      {onHandOver && (
        <Absences state={state} userId={userId} onHandOver={onHandOver} className={styles.notice} />
      )}
    </>
  );
}
