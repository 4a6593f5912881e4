import { type ReactElement, useState } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { type CardKind, TAGS } from '../../../catalogue/terraforming/vocabulary';
import { TAG_LABELS } from '../../../catalogue/terraforming/words';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { CardGrid } from '../CardGrid/CardGrid';
import { TAG_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { cardsIn, type TerraformingViewProps } from '../view';
import styles from './PlayedTab.module.scss';

const SHELVES: [title: string, kinds: (CardKind | undefined)[]][] = [
  ['Corporation et cartes actives', ['corporation', 'blue']],
  ['Projets et préludes', ['green', 'prelude', undefined]],
  ['Événements', ['event']],
];

/** The cards and tags that any player has in play. */
export function PlayedTab({ state, userId }: TerraformingViewProps): ReactElement {
  const owners = Object.keys(state.played ?? {});
  const [owner, setOwner] = useState(owners.includes(userId) ? userId : (owners[0] ?? userId));
  const cards = cardsIn(state.played?.[owner]);
  const tags = state.board?.players.find((player) => player.userId === owner)?.tags ?? {};
  return (
    <>
      <div className={styles.owners} role="group" aria-label="Joueur">
        {owners.map((id) => (
          <Button key={id} size="small" aria-pressed={id === owner} onClick={() => setOwner(id)}>
            <PlayerName state={state} userId={id} markSize={14} />
          </Button>
        ))}
      </div>
      <Section title="Badges" empty={cards.length === 0 && 'Aucune carte jouée pour l’instant.'}>
        <ul className={styles.tags}>
          {TAGS.filter((tag) => tags[tag]).map((tag) => (
            <li key={tag}>
              <Piece look={TAG_LOOKS[tag]} round size={26} label={TAG_LABELS[tag]} /> {tags[tag]}
            </li>
          ))}
        </ul>
      </Section>
      {SHELVES.map(([title, kinds]) => {
        const shelved = cards.filter(({ value }) => kinds.includes(findCard(value)?.kind));
        return (
          shelved.length > 0 && (
            <Section key={title} title={title} aside={shelved.length}>
              <CardGrid cards={shelved} />
            </Section>
          )
        );
      })}
    </>
  );
}
