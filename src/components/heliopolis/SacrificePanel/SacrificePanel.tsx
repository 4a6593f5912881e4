import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { cardName, findCard } from '../../../catalogue/heliopolis/cards';
import { DIFFERENT_SYMBOLS, SAME_SYMBOLS } from '../../../catalogue/heliopolis/figures';
import { only } from '../../../catalogue/moves';
import { type Id, isAllowed } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Section } from '../../frame/Section/Section';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { GodToken } from '../pieces/pieces';
import { type HeliopolisPanelProps, myHand, offersIn, toggled } from '../view';

const sorted = (cards: readonly Id[]): string => JSON.stringify(cards.map(String).sort());
const godOf = (id: Id): string => findCard(id)?.god ?? '';

/** Picks the cards to offer to the gods. They must be one of the sets that the server proposes. */
export function SacrificePanel(props: HeliopolisPanelProps): ReactElement {
  const sets = only(offersIn(props), 'sacrifice');
  const hand = myHand(props).sort((a, b) => godOf(a).localeCompare(godOf(b)));
  const [selected, select] = useDraft<number[]>('cards', []);
  const selection = sorted(hand.filter((_id, index) => selected.includes(index)));
  const chosen = sets.find(
    ({ action, cards }) => isAllowed(action) && sorted(cards) === selection,
  )?.action;
  const verdict =
    sets.length === 0
      ? 'Aucune combinaison en main'
      : chosen
        ? 'Les dieux acceptent'
        : 'Pas encore une combinaison';
  return (
    <HeliopolisPanel
      {...props}
      title="Le Sacrifice"
      subtitle={`${SAME_SYMBOLS} symboles identiques ou ${DIFFERENT_SYMBOLS} différents`}
      handles={({ kind }) => kind === 'sacrifice'}
      dock={
        <Bill note={verdict}>
          <b>{plural(selected.length, 'carte')}</b>
        </Bill>
      }
      buttons={
        <ChooseButton
          action={chosen && { ...chosen, idPlayer: props.userId }}
          onChoose={props.onChoose}
        >
          Sacrifier
        </ChooseButton>
      }
    >
      <Section title="Votre main, par symbole" empty={hand.length === 0 && 'Votre main est vide.'}>
        <CardGrid
          cards={hand}
          selected={selected}
          below={(id, index) => {
            const god = findCard(id)?.god;
            return (
              <CardButton
                label={`Offrir ${cardName(id)}`}
                selected={selected.includes(index)}
                onClick={() => select(toggled(selected, index))}
              >
                {god && !selected.includes(index) && <GodToken god={god} />}
                Offrir
              </CardButton>
            );
          }}
        />
      </Section>
    </HeliopolisPanel>
  );
}
