import type { ReactElement } from 'react';
import { cardName, findCard } from '../../../catalogue/heliopolis/cards';
import { describeGoods } from '../../../catalogue/heliopolis/goods';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { reasonOf } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { type HeliopolisPanelProps, offersIn } from '../view';

/** Picks a building card of the hand to build. */
export function ConstructionPanel(props: HeliopolisPanelProps): ReactElement {
  const offers = only(offersIn(props), 'construct');
  const cards = offers.map(({ card }) => card);
  const [selected, select] = useDraft('building', -1);
  const chosen = offers[selected]?.action;
  const card = cards[selected];
  const cost = findCard(card)?.cost;
  return (
    <HeliopolisPanel
      {...props}
      title="Le Chantier"
      subtitle="Construisez un bâtiment"
      handles={({ kind }) => kind === 'construct'}
      dock={
        <Bill note={cost && `Coûte ${describeGoods(cost)}`}>
          {card === undefined ? 'Aucun bâtiment choisi' : <b>{cardName(card)}</b>}
        </Bill>
      }
      buttons={
        <>
          <Button disabled={!chosen} onClick={() => select(-1)}>
            Retour
          </Button>
          <ChooseButton action={chosen} onChoose={props.onChoose}>
            Construire
          </ChooseButton>
        </>
      }
    >
      <Section
        title="Vos bâtiments en main"
        empty={cards.length === 0 && 'Vous n’avez aucun bâtiment en main.'}
      >
        <CardGrid
          cards={cards}
          selected={[selected]}
          below={(id, index) => (
            <CardButton
              label={`Choisir ${cardName(id)}`}
              selected={index === selected}
              reason={reasonOf(at(offers, index).action)}
              onClick={() => select(index)}
            >
              Choisir
            </CardButton>
          )}
        />
      </Section>
    </HeliopolisPanel>
  );
}
