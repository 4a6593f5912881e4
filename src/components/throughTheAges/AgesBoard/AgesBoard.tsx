import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';
import { CardChips } from '../CardChips/CardChips';
import { Backs } from '../Civilisation/Civilisation';
import { Ages } from '../Era/Era';
import { pendingIn, Relations } from '../Relations/Relations';
import { RowTab } from '../RowTab/RowTab';
import { useText } from '../text';
import { type AgesViewProps, describeEra } from '../view';
import styles from './AgesBoard.module.scss';
import { Standings } from './Standings';

/** What everyone sees: the age, the standings, the events, pacts and wars, and the row. */
export function AgesBoard(view: AgesViewProps): ReactElement | null {
  const t = useText();
  const { state } = view;
  const { board } = state;
  if (!board) return null;
  const { events, commonTactics } = board;
  const pending = pendingIn(state);
  return (
    <div className={styles.frame}>
      <div className={styles.board}>
        <div className={styles.part}>
          <div className={styles.era}>
            <b>{describeEra(t, board)}</b>
            <Ages board={board} />
          </div>
          <Standings state={state} board={board} />
          <div className={styles.decks}>
            {(['current', 'future'] as const).map((deck) => (
              <Section key={deck} title={t(`events.${deck}`)}>
                {events[deck].length > 0 ? <Backs levels={events[deck]} /> : t('hand.none')}
              </Section>
            ))}
          </div>
          {events.last !== undefined && (
            <CardChips chips={[{ card: events.last, note: t('events.last') }]} isWide />
          )}
        </div>
        <div className={styles.part}>
          {pending.length > 0 && (
            <Section title={t('board.pending')}>
              <CardChips chips={pending} isWide />
            </Section>
          )}
          <Relations state={state} />
          {commonTactics.length > 0 && (
            <Section title={t('board.tactics')}>
              <CardChips chips={commonTactics.map((card) => ({ card }))} />
            </Section>
          )}
        </div>
        <div className={styles.whole}>
          <RowTab {...view} />
        </div>
      </div>
    </div>
  );
}
