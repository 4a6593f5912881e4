import clsx from 'clsx';
import { type ComponentType, type ReactElement, type ReactNode, use } from 'react';
import type { Id } from '../../../protocol/action';
import { type LogEntry, playerOf, playersOf } from '../../../protocol/state';
import type { ViewProps } from '../../frame/game';
import { Sentence } from '../../frame/Journal/Sentence';
import { useReading } from '../../frame/News/useReading';
import { useText } from '../../frame/text';
import { SurroundingsContext } from '../contexts';
import { Piece } from '../Piece/Piece';
import { useWideText } from '../text';
import styles from './TableJournal.module.scss';

export interface TableJournalProps extends ViewProps {
  /** Draws the latest card that someone else played, at the `--card-width` around it. */
  Card?: ComponentType<{ id: Id }>;
  /** Explains an emphasised part of an entry: a card, a place. Nothing leaves it plain. */
  explainName: (text: string, entry: LogEntry) => ReactNode;
  explainPlayer: (userId: string) => ReactNode;
  className?: string;
}

function Entry({
  entry,
  state,
  userId,
  explainName,
  explainPlayer,
}: TableJournalProps & { entry: LogEntry }): ReactElement {
  const t = useText();
  function dress(drawn: ReactElement, text?: string): ReactNode {
    const player =
      text === undefined
        ? playerOf(state, entry.userId)
        : playersOf(state).find(({ username }) => username === text);
    const explanation = player
      ? explainPlayer(String(player.userId))
      : text && explainName(text, entry);
    if (!explanation) return drawn;
    return (
      <Piece side="left" className={player ? undefined : styles.name} explanation={explanation}>
        {drawn}
      </Piece>
    );
  }
  return (
    <p data-narration={entry.userId === undefined || undefined}>
      <Sentence state={state} entry={entry} dress={dress} />
      {entry.targets?.includes(userId) && <em> · {t('journal.concernsYou')}</em>}
    </p>
  );
}

/** What happened, latest first, with what came since my last move set apart. */
export function TableJournal(props: TableJournalProps): ReactElement {
  const t = useText();
  const wide = useWideText();
  const { state, userId, Card, className } = props;
  const { played, offers } = use(SurroundingsContext);
  const { seen } = useReading(props);
  const entries = [...(state.log ?? [])].reverse();
  const isSeated = playerOf(state, userId) !== undefined;
  // What follows `seen` starts with the move that I then made.
  const firstNews = state.log?.find(
    (entry) => entry.id > seen && (entry.userId !== userId || entry.targets?.includes(userId)),
  );
  const isNews = (entry: LogEntry): boolean => !isSeated || entry.id >= (firstNews?.id ?? Infinity);
  const news = entries.filter(isNews);
  const featured = news.find((entry) => entry.card !== undefined && entry.userId !== userId);
  const parts = [
    { title: isSeated ? t('news.since') : t('journal.title'), lines: news },
    {
      title: news.length > 0 ? wide('earlier') : t('journal.title'),
      lines: entries.filter((entry) => !isNews(entry)),
      isOld: true,
    },
  ];
  return (
    <div
      role="group"
      aria-label={t('journal.title')}
      tabIndex={0}
      data-spot="journal"
      className={clsx(styles.journal, className)}
    >
      {offers}
      {played && (
        <div className={styles.played} data-beside>
          <h3>{playerOf(state, userId)?.bot ? t('replay.bots') : t('replay.yours')}</h3>
          {played}
        </div>
      )}
      {entries.length === 0 && <p>{t('journal.empty')}</p>}
      {parts.map(
        ({ title, lines, isOld }, index) =>
          lines.length > 0 && (
            <div key={index} data-old={isOld} aria-live={isOld ? undefined : 'polite'}>
              <h3>{title}</h3>
              <ol>
                {lines.map((entry) => (
                  <li
                    key={entry.id}
                    className={clsx(Card && entry === featured && styles.featured)}
                  >
                    {Card && entry === featured && entry.card !== undefined && (
                      <Piece side="left" explanation={<Card id={entry.card} />}>
                        <Card id={entry.card} />
                      </Piece>
                    )}
                    <Entry {...props} entry={entry} />
                  </li>
                ))}
              </ol>
            </div>
          ),
      )}
    </div>
  );
}
