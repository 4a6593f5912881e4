import type { ReactElement } from 'react';
import type { Result, UnratedReason } from '../../../protocol/state';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { type Finisher, hasWon } from '../finishers';
import { useResultsText } from '../text';
import { bestOf, type Line, linesOf } from './lines';
import styles from './ScoreTable.module.scss';

/** How many letters fit across the players' columns. */
const ROOM = { narrow: 36, wide: 70 };
/** A column is never narrower than a name of this length needs. */
const SHORTEST_NAME = 8;
const NOTHING = '–';

export interface ScoreTableProps {
  /** Best first. */
  finishers: Finisher[];
  unrated?: UnratedReason;
}

/** Where the names are too long to head their columns, and are listed above the table. */
function crowdingOf(finishers: Finisher[]): 'always' | 'narrow' | undefined {
  const words = finishers.flatMap(({ name }) => name.split(' '));
  const letters = finishers.length * Math.max(SHORTEST_NAME, ...words.map(({ length }) => length));
  if (letters > ROOM.wide) return 'always';
  return letters > ROOM.narrow ? 'narrow' : undefined;
}

const figure = (value: number): string => String(value).replace('-', '−');

function LineRow({ line }: { line: Line }): ReactElement {
  const t = useResultsText();
  const best = bestOf(line);
  return (
    <tr>
      <th scope="row">{line.label}</th>
      {line.values.map((value, player) => (
        <td key={player} data-nothing={!value || undefined}>
          {best !== undefined && value === best ? (
            <b className={styles.best}>
              {figure(best)} <VisuallyHidden>{t('best')}</VisuallyHidden>
            </b>
          ) : value === undefined ? (
            NOTHING
          ) : (
            figure(value)
          )}
        </td>
      ))}
    </tr>
  );
}

/** Between the figures that the ladder shows, which are rounded down. */
function RatingChange({ before, after }: NonNullable<Result['rating']>): ReactElement {
  const change = Math.floor(after) - Math.floor(before);
  return (
    <>
      <b className={styles.change} data-sign={Math.sign(change)}>
        {change < 0 ? figure(change) : `+${change}`}
      </b>{' '}
      <small>{Math.floor(after)}</small>
    </>
  );
}

/** A column for each player: what their score is made of, their total, and their rating's change. */
export function ScoreTable({ finishers, unrated }: ScoreTableProps): ReactElement {
  const t = useResultsText();
  const { categories, scoreLabel, others } = linesOf(finishers);
  const isRated = finishers.some(({ rating }) => rating);
  const rowsOf = (lines: Line[]): ReactElement[] =>
    lines.map((line) => <LineRow key={line.label} line={line} />);
  return (
    <div className={styles.scores} data-crowded={crowdingOf(finishers)}>
      <p className={styles.legend} aria-hidden>
        {finishers.map(({ name, color, isViewer }, index) => (
          <span key={index} data-viewer={isViewer || undefined}>
            <PlayerMark color={color} /> <bdi>{name}</bdi>
          </span>
        ))}
      </p>
      <table aria-label={t('ranking')} data-spot="scores">
        <colgroup>
          <col className={styles.labels} />
          {finishers.map(({ isViewer }, index) => (
            <col key={index} data-viewer={(isViewer && finishers.length > 1) || undefined} />
          ))}
        </colgroup>
        <thead>
          <tr>
            <td />
            {finishers.map(({ position, name, color, isViewer }, index) => (
              <th key={index} scope="col" aria-current={isViewer || undefined}>
                {finishers.length > 1 && <small>{t.rich('place', { place: position })}</small>}{' '}
                <PlayerMark color={color} /> <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(categories)}
          <tr className={styles.total}>
            <th scope="row">{scoreLabel ?? t('total')}</th>
            {finishers.map((finisher, index) => (
              <td key={index} data-spot="rank" data-won={hasWon(finisher) || undefined}>
                <b data-counter>{figure(finisher.score)}</b>
              </td>
            ))}
          </tr>
          {rowsOf(others)}
          {isRated && (
            <tr>
              <th scope="row">{t('rating')}</th>
              {finishers.map(({ rating }, index) => (
                <td key={index} data-nothing={!rating || undefined}>
                  {rating ? <RatingChange {...rating} /> : NOTHING}
                </td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
      {finishers.map(
        ({ left, username }, index) =>
          left && (
            <p key={index} className={styles.note}>
              {t.rich('left', { name: username })}
            </p>
          ),
      )}
      {unrated && <p className={styles.note}>{t(`unrated.${unrated}`)}</p>}
    </div>
  );
}
