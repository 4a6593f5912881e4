import clsx from 'clsx';
import { type ReactElement, type ReactNode, use } from 'react';
import { actionsOf, GAME_OVER, playerOf } from '../../../protocol/state';
import type { ViewProps } from '../../frame/game';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { useText } from '../../frame/text';
import { SurroundingsContext } from '../contexts';
import { useWideText } from '../text';
import styles from './TableLayout.module.scss';

export interface TableLayoutProps extends ViewProps {
  /** The round or the age. */
  title: string;
  /** What to do now. While the viewer has no action, the bar says who is awaited instead. */
  prompt?: ReactNode;
  /** A smaller remark, at the end of the prompt. */
  note?: ReactNode;
  /** What is not a piece: pass, finish. Small buttons, the main one last. */
  buttons?: ReactNode;
  /** Lays the children out, on a grid that takes all that the bar leaves. */
  className?: string;
  children: ReactNode;
}

function Awaited({ state, userId }: ViewProps): ReactElement {
  const t = useText();
  const wide = useWideText();
  if (state.state === GAME_OVER) return <span>{wide('over')}</span>;
  return (
    <>
      {!playerOf(state, userId) && <span>{wide('watching')}</span>}
      {!!state.awaited?.length && <span>{t('waiting.for')}</span>}
      {state.awaited?.map((id) => (
        <PlayerName key={id} state={state} userId={id} />
      ))}
    </>
  );
}

/** The root of a game's `Table`: one bar that says whose turn it is and what to do, then the game. */
export function TableLayout({
  title,
  prompt,
  note,
  buttons,
  className,
  children,
  ...view
}: TableLayoutProps): ReactElement {
  const wide = useWideText();
  const { back, clock, menu, notices, isReplay } = use(SurroundingsContext);
  const isMine = !isReplay && actionsOf(view.state, view.userId).length > 0;
  const { pace, turnLimitMs } = view.state.table ?? {};
  return (
    <div className={styles.layout}>
      <div className={styles.bar} data-crowded={pace === 'slow' || !!turnLimitMs || undefined}>
        {back}
        <h2>{title}</h2>
        <div role="status" className={styles.prompt} data-mine={isMine || undefined}>
          {isMine ? (
            <p>
              <b>{wide('yours')}</b> {prompt}
            </p>
          ) : (
            <p className={styles.awaited}>
              <Awaited {...view} />
            </p>
          )}
          {note && <small>{note}</small>}
        </div>
        {clock}
        {buttons}
        {menu}
      </div>
      <div className={styles.notices}>{notices}</div>
      <div className={clsx(styles.game, className)}>{children}</div>
    </div>
  );
}
