import type { ReactElement } from 'react';
import { idsOf } from '../../../protocol/heliopolis';
import { Section } from '../../frame/Section/Section';
import { CardGrid, CardTag } from '../CardGrid/CardGrid';
import { Amount } from '../pieces/pieces';
import { useText } from '../text';
import type { HeliopolisViewProps } from '../view';

/** Rivière: the cards for sale. A card's position is its price. */
export function RiverTab({ state }: HeliopolisViewProps): ReactElement {
  const t = useText();
  const river = idsOf(state.river);
  return (
    <Section
      title={t('river.title')}
      aside={state.board && t('river.deck', { count: state.board.deckSize })}
      empty={river.length === 0 && t('river.empty')}
    >
      <CardGrid
        river
        cards={river}
        below={(_id, position) => (
          <CardTag>
            <Amount good="GOLD" count={position} />
          </CardTag>
        )}
      />
    </Section>
  );
}
