import type { ReactElement } from 'react';
import { victoryPoints } from '../../../catalogue/sevenWonders/effects';
import type { LogEntry } from '../../../protocol/state';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { ConflictToken } from '../pieces/pieces';
import { useTableText } from '../table/text';
import type { WondersViewProps } from '../view';
import { Unit } from './flying';
import styles from './motion.module.scss';

export interface Battle {
  winner: string;
  loser: string;
  strong: number;
  weak: number;
  points: number;
  /** The loser hands the defeat to the winner. */
  isReturned: boolean;
}

export function battlesIn(entries: LogEntry[], age: number): Battle[] {
  const told = (key: string): Record<string, unknown>[] =>
    entries.flatMap(({ phrase }) => (phrase?.key === key && phrase.args ? [phrase.args] : []));
  return told('defeats').map(({ winner, loser, strong, weak }) => ({
    winner: String(winner),
    loser: String(loser),
    strong: Number(strong),
    weak: Number(weak),
    points: victoryPoints(age),
    isReturned: told('returnsDefeat').some(
      (back) => back.winner === winner && back.loser === loser,
    ),
  }));
}

/** Who beat whom, and the tokens that each takes. My own borders come first. */
export function War({
  state,
  userId,
  battles,
}: WondersViewProps & { battles: Battle[] }): ReactElement {
  const words = useTableText();
  if (battles.length === 0) return <p>{words('moment.peace')}</p>;
  const isMine = ({ winner, loser }: Battle): boolean => winner === userId || loser === userId;
  const defeat = <ConflictToken points={-1} />;
  return (
    <div className={styles.war}>
      {[...battles.filter(isMine), ...battles.filter((battle) => !isMine(battle))].map((battle) => (
        <p key={battle.winner + battle.loser} data-mine={isMine(battle) || undefined}>
          <span>
            <ConflictToken points={battle.points} />
            {battle.isReturned && defeat}
            <PlayerName state={state} userId={battle.winner} />
          </span>
          <b>
            {battle.strong} <Unit of="shields" /> {battle.weak}
          </b>
          <span>
            <PlayerName state={state} userId={battle.loser} />
            {!battle.isReturned && defeat}
          </span>
        </p>
      ))}
    </div>
  );
}
