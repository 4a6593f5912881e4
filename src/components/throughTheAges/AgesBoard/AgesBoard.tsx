import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { ageName } from '../../../catalogue/throughTheAges/words';
import { Section } from '../../frame/Section/Section';
import { CardChips, type Chip } from '../CardChips/CardChips';
import { Backs } from '../Civilisation/Civilisation';
import { Bids, Duel, Partners, Relations } from '../Relations/Relations';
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
  const { aggression, offeredPact, auction, events, commonTactics } = board;
  const pending: Chip[] = [
    aggression && { card: aggression.card, note: <Duel state={state} conflict={aggression} /> },
    offeredPact && { card: offeredPact.card, note: <Partners state={state} pact={offeredPact} /> },
    auction && { card: auction.card, note: <Bids state={state} auction={auction} /> },
  ].flatMap((chip) => chip ?? []);
  return (
    <div className={styles.frame}>
      <div className={styles.board}>
        <div className={styles.part}>
          <div className={styles.era}>
            <b>{describeEra(t, board)}</b>
            <span aria-hidden className={styles.ages}>
              {range(board.lastAge + 1).map((age) => (
                <i key={age} data-reached={age <= board.age || undefined}>
                  {ageName(age)}
                </i>
              ))}
            </span>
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
