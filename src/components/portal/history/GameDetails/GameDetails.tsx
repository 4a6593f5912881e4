import type { ReactElement, ReactNode } from 'react';
import type { ScoreRow } from '../../../../protocol/rest';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { Podium } from '../../../ui/Podium/Podium';
import { formatDate } from '../../dates';
import { gameTitle } from '../../gameTitle';
import { Page } from '../../layout/Page/Page';
import { usePlayerName, useScoreText } from '../../text/common';
import { useGameWords } from '../../text/gameWords';
import { HISTORY_TEXT } from '../../text/history/text';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './GameDetails.module.scss';
import { HowItWent } from './HowItWent';

export interface GameDetailsProps {
  /** Picks the page's title and box art. */
  gamekey: string;
  /** In any order. */
  scores: ScoreRow[];
  /** Where the button that leaves the page leads. */
  backHref: string;
  /** Under the scores: the ways to watch the game again. */
  children?: ReactNode;
}

/** A finished game: its date, each player's place and score, and how they came to it. */
export function GameDetails({
  gamekey,
  scores,
  backHref,
  children,
}: GameDetailsProps): ReactElement {
  const t = usePortalText(HISTORY_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const nameOf = usePlayerName();
  const scored = useScoreText();
  const { words } = useGameWords(gamekey);
  const rows = scores
    .map((row) => ({
      ...row,
      username: nameOf(row.username),
      breakdown: row.breakdown?.map(({ phrase, label, value }) => ({
        label: words?.read.text(phrase) ?? label,
        value,
      })),
    }))
    .sort((a, b) => a.position - b.position);
  const [winner] = rows;
  return (
    <Page
      title={gameTitle(gamekey)}
      subtitle={
        winner
          ? formatDate(winner, shell('locale')) + (winner.sample ? ` · ${t('sample')}` : '')
          : t('noScores')
      }
      backHref={backHref}
    >
      {winner && (
        <>
          <div className={styles.summary}>
            <GameArt gamekey={gamekey} className={styles.art} />
            <Podium
              places={rows
                .filter(({ left, won }) => !left && won !== false)
                .map(({ position, username, score }) => ({
                  position,
                  name: <bdi>{username}</bdi>,
                  detail: scored(gamekey, score),
                }))}
            />
          </div>
          <table className={styles.scores}>
            <thead>
              <tr>
                <th scope="col">{t('player')}</th>
                <th scope="col">{t('position')}</th>
                <th scope="col">{t('score')}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ username, position, score, left, won }, index) => (
                <tr key={index}>
                  <th scope="row">
                    <bdi>{username}</bdi>
                    {left && <small> · {t('left')}</small>}
                  </th>
                  <td>
                    {won === undefined ? position : t('solo', { outcome: won ? 'won' : 'lost' })}
                  </td>
                  <td>{score}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <HowItWent gamekey={gamekey} rows={rows} />
          {children}
        </>
      )}
    </Page>
  );
}
