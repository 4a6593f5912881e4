import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { ageName } from '../../../catalogue/throughTheAges/words';
import type { AgesBoard } from '../../../protocol/throughTheAges';
import { useText } from '../text';
import styles from './Era.module.scss';

/** The ages of this game, lit up to the present one. */
export function Ages({ board }: { board: AgesBoard }): ReactElement {
  return (
    <span aria-hidden className={styles.ages}>
      {range(board.lastAge + 1).map((age) => (
        <i key={age} data-reached={age <= board.age || undefined}>
          {ageName(age)}
        </i>
      ))}
    </span>
  );
}

/** The civil deck and the two decks of events, each with its number of cards. */
export function Decks({ board: { civilDeckSize, events } }: { board: AgesBoard }): ReactElement {
  const t = useText();
  const decks = [
    { kind: 'civil', name: t('deck'), count: civilDeckSize },
    { kind: 'military', name: t('events.current'), count: events.current.length },
    { kind: 'military', name: t('events.future'), count: events.future.length },
  ];
  return (
    <div className={styles.decks}>
      {decks.map(({ kind, name, count }) => (
        <p key={name}>
          <b data-back={count > 0 ? kind : 'none'}>{count}</b> {name}
        </p>
      ))}
    </div>
  );
}
