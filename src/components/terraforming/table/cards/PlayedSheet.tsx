import type { ReactElement } from 'react';
import { findCard } from '../../../../catalogue/terraforming/cards';
import type { ListedCard } from '../../../../protocol/terraforming';
import { PlayerName } from '../../../frame/PlayerName/PlayerName';
import { nameOf } from '../../../frame/players';
import { Button } from '../../../ui/Button/Button';
import { Sheet } from '../../../wide/Sheet/Sheet';
import { SHELVES } from '../../PlayedTab/PlayedTab';
import { useText } from '../../text';
import { cardsIn } from '../../view';
import { Tags } from '../seats/Tags';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './PlayedSheet.module.scss';
import { loadOf, TableCard } from './TableCard';

interface Props {
  play: Play;
  owner: string;
  /** Another player, or nobody to close it. */
  onConsult: (owner?: string) => void;
}

/** The cards and tags that a player has in play. */
export function PlayedSheet({ play: { state, board }, owner, onConsult }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const cards = cardsIn(state.played?.[owner]);
  const tagOf = (card: ListedCard): string =>
    [loadOf(t, card), card.used && t('used'), card.value in board.colonies && t('board.colony')]
      .filter(Boolean)
      .join(' · ');

  return (
    <Sheet
      title={words('playedBy', { name: nameOf(state, owner) })}
      className={styles.sheet}
      onClose={() => onConsult()}
    >
      <div className={styles.owners} role="group" aria-label={t('played.player')}>
        {board.players.map(({ userId }) => (
          <Button
            key={userId}
            size="small"
            aria-pressed={userId === owner}
            onClick={() => onConsult(userId)}
          >
            <PlayerName state={state} userId={userId} markSize={14} />
          </Button>
        ))}
        <Tags tags={board.players.find(({ userId }) => userId === owner)?.tags ?? {}} />
      </div>
      {SHELVES.map(([title, kinds]) => {
        const shelved = cards.filter(({ value }) => kinds.includes(findCard(value)?.kind));
        return (
          shelved.length > 0 && (
            <div key={title} className={styles.shelf}>
              <h3>
                {t(title)} · {shelved.length}
              </h3>
              <ul>
                {shelved.map((card) => (
                  <li key={card.value}>
                    <TableCard id={card.value} tag={tagOf(card)} />
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </Sheet>
  );
}
