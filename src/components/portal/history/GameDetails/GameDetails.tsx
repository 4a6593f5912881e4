import type { ReactElement, ReactNode } from 'react';
import { scoreUnitOf } from '../../../../catalogue/games';
import type { ScoreRow } from '../../../../protocol/rest';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { Breakdown } from '../../../ui/Breakdown/Breakdown';
import { Podium } from '../../../ui/Podium/Podium';
import { formatDate } from '../../dates';
import { gameTitle } from '../../gameTitle';
import { Page } from '../../layout/Page/Page';
import { useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';
import styles from './GameDetails.module.scss';

export interface GameDetailsProps {
  gamekey: string;
  /** In any order. */
  scores: ScoreRow[];
  backHref: string;
  /** Under the scores: the ways to watch the game again. */
  children?: ReactNode;
}

/** A finished game: its date, and each player's place and score. */
export function GameDetails({
  gamekey,
  scores,
  backHref,
  children,
}: GameDetailsProps): ReactElement {
  const text = useText(LOBBY_TEXT);
  const rows = [...scores].sort((a, b) => a.position - b.position);
  const [winner] = rows;
  return (
    <Page
      title={gameTitle(gamekey)}
      subtitle={
        winner ? formatDate(winner) + (winner.sample ? ` · ${text.sample}` : '') : text.noScores
      }
      backHref={backHref}
    >
      {winner && (
        <>
          <div className={styles.summary}>
            <GameArt gamekey={gamekey} className={styles.art} />
            <Podium
              places={rows
                .filter(({ left }) => !left)
                .map(({ position, username, score }) => ({
                  position,
                  name: <bdi>{username}</bdi>,
                  detail: text.scored(score, scoreUnitOf(gamekey)),
                }))}
            />
          </div>
          <table className={styles.scores}>
            <thead>
              <tr>
                <th scope="col">{text.player}</th>
                <th scope="col">{text.position}</th>
                <th scope="col">{text.score}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ username, position, score, breakdown, left }, index) => (
                <tr key={index}>
                  <th scope="row">
                    <bdi>{username}</bdi>
                    {left && <small> · {text.left}</small>}
                    {breakdown && <Breakdown lines={breakdown} />}
                  </th>
                  <td>{position}</td>
                  <td>{score}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {children}
        </>
      )}
    </Page>
  );
}
