import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { GameState, LogEntry } from '../../../protocol/state';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { colorOf, nameOf } from '../players';

export interface SentenceProps {
  state: GameState;
  entry: LogEntry;
  /** Dresses what is emphasised: a part, by its text, or with none the name of who did it. */
  dress?: (drawn: ReactElement, text?: string) => ReactNode;
}

export function Sentence({
  state,
  entry: { id, userId, parts },
  dress = (drawn) => drawn,
}: SentenceProps): ReactElement {
  return (
    <>
      {userId !== undefined && (
        <>
          <PlayerMark color={colorOf(state, userId)} size={14} />{' '}
          {dress(
            <b>
              <bdi>{nameOf(state, userId, id)}</bdi>
            </b>,
          )}{' '}
        </>
      )}
      {parts.map((part, index) => (
        <Fragment key={index}>{index % 2 ? dress(<b>{part}</b>, part) : part}</Fragment>
      ))}
    </>
  );
}
