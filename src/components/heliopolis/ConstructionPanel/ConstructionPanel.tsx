import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/heliopolis/cards';
import { cardName, describeGoods } from '../../../catalogue/heliopolis/words';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { useOfferReader } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { useText } from '../text';
import { type HeliopolisPanelProps, offersIn } from '../view';

/** Picks a building card of the hand to build. */
export function ConstructionPanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, props.state);
  const offers = only(offersIn(props), 'construct');
  const cards = offers.map(({ card }) => card);
  const [selected, select] = useDraft('building', -1);
  const chosen = offers[selected]?.action;
  const card = cards[selected];
  const cost = findCard(card)?.cost;
  return (
    <HeliopolisPanel
      {...props}
      title={t('construction.title')}
      subtitle={t('construction.subtitle')}
      handles={({ kind }) => kind === 'construct'}
      dock={
        <Bill note={cost && t('costs', { goods: describeGoods(t, cost) })}>
          {card === undefined ? t('construction.noChoice') : <b>{cardName(t, card)}</b>}
        </Bill>
      }
      buttons={
        <>
          <Button disabled={!chosen} onClick={() => select(-1)}>
            {t('back')}
          </Button>
          <ChooseButton action={chosen} onChoose={props.onChoose}>
            {t('build')}
          </ChooseButton>
        </>
      }
    >
      <Section title={t('construction.hand')} empty={cards.length === 0 && t('construction.empty')}>
        <CardGrid
          cards={cards}
          selected={[selected]}
          below={(id, index) => (
            <CardButton
              label={t('construction.choose', { card: cardName(t, id) })}
              selected={index === selected}
              reason={reasonOf(at(offers, index).action)}
              control={`pick:${at(offers, index).action.offerId}`}
              onClick={() => select(index)}
            >
              {t('choose')}
            </CardButton>
          )}
        />
      </Section>
    </HeliopolisPanel>
  );
}
