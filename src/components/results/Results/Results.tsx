import { type ReactElement, use } from 'react';
import { useText } from '../../frame/text';
import { Badge } from '../../ui/Badge/Badge';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { HasOwnExit } from '../exit';
import { useResultsText } from '../text';
import { Outcome, type OutcomeProps } from './Outcome';
import { RematchNews } from './RematchNews';
import styles from './Results.module.scss';

/** Each button shows only when its link or its callback is given. */
export interface ResultsProps extends OutcomeProps {
  /** Where the way back leads. */
  backHref?: string;
  /** Where the game can be watched again. */
  rewatchHref?: string;
  /** Adds a button that opens the table's conversation. */
  onChat?: () => void;
  /** How many messages the viewer has not read. */
  unreadChat?: number;
  /** Adds the button for another game together, and says who is ready. */
  onRematch?: () => void;
}

/** The end of a game: who won and how, and what to do next. */
export function Results({
  backHref,
  rewatchHref,
  onChat,
  unreadChat = 0,
  onRematch,
  ...outcome
}: ResultsProps): ReactElement {
  const t = useResultsText();
  const frame = useText();
  const { state, userId } = outcome;
  const ready = state.table?.rematch?.ready.length ?? 0;
  return (
    <div className={styles.results}>
      <div className={styles.body} role="group" aria-label={frame('results.over')} tabIndex={0}>
        <Outcome {...outcome} />
      </div>
      <div className={styles.dock} hidden={use(HasOwnExit)}>
        {onRematch && <RematchNews state={state} userId={userId} />}
        <div className={styles.asides}>
          {backHref !== undefined && onRematch && (
            <Button size="small" href={backHref} className={styles.back}>
              <Glyph name="back" /> <span>{frame('results.back')}</span>
            </Button>
          )}
          {rewatchHref !== undefined && (
            <Button size="small" grow href={rewatchHref}>
              <Glyph name="play" /> {t('rewatch')}
            </Button>
          )}
          {onChat && (
            <Button size="small" grow onClick={onChat}>
              <Glyph name="chat" /> {t('chat')}{' '}
              {unreadChat > 0 && (
                <>
                  <span aria-hidden>
                    <Badge>{unreadChat}</Badge>
                  </span>
                  <VisuallyHidden>{t('unread', { count: unreadChat })}</VisuallyHidden>
                </>
              )}
            </Button>
          )}
        </div>
        {onRematch && (
          <Button
            variant="primary"
            className={styles.main}
            data-awaited={ready > 0 || undefined}
            onClick={onRematch}
          >
            <Glyph name="again" />
            <span>
              {frame('results.rematch')}{' '}
              {ready > 0 && <small>· {t('ready', { count: ready })}</small>}
            </span>
          </Button>
        )}
        {backHref !== undefined && !onRematch && (
          <Button variant="primary" className={styles.main} href={backHref}>
            {frame('results.back')}
          </Button>
        )}
      </div>
    </div>
  );
}
