import { type ReactElement, useState } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { type CardKind, TAGS } from '../../../catalogue/terraforming/vocabulary';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { CardGrid } from '../CardGrid/CardGrid';
import { TAG_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { type Label, useText } from '../text';
import { cardsIn, type TerraformingViewProps } from '../view';
import styles from './PlayedTab.module.scss';

export const SHELVES: [title: Label, kinds: (CardKind | undefined)[]][] = [
  ['played.active', ['corporation', 'blue']],
  ['played.automated', ['green', 'prelude', undefined]],
  ['played.events', ['event']],
];

/** The cards and tags that any player has in play. */
export function PlayedTab({ state, userId }: TerraformingViewProps): ReactElement {
  const t = useText();
  const owners = Object.keys(state.played ?? {});
  const [owner, setOwner] = useState(owners.includes(userId) ? userId : (owners[0] ?? userId));
  const cards = cardsIn(state.played?.[owner]);
  const tags = state.board?.players.find((player) => player.userId === owner)?.tags ?? {};
  return (
    <>
      <div className={styles.owners} role="group" aria-label={t('played.player')}>
        {owners.map((id) => (
          <Button key={id} size="small" aria-pressed={id === owner} onClick={() => setOwner(id)}>
            <PlayerName state={state} userId={id} markSize={14} />
          </Button>
        ))}
      </div>
      <Section title={t('played.tags')} empty={cards.length === 0 && t('played.empty')}>
        <ul className={styles.tags}>
          {TAGS.filter((tag) => tags[tag]).map((tag) => (
            <li key={tag}>
              <Piece look={TAG_LOOKS[tag]} round size={26} label={t(`tag.${tag}`)} /> {tags[tag]}
            </li>
          ))}
        </ul>
      </Section>
      {SHELVES.map(([title, kinds]) => {
        const shelved = cards.filter(({ value }) => kinds.includes(findCard(value)?.kind));
        return (
          shelved.length > 0 && (
            <Section key={title} title={t(title)} aside={shelved.length}>
              <CardGrid cards={shelved} />
            </Section>
          )
        );
      })}
    </>
  );
}
