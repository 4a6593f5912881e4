import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/heliopolis/cards';
import { DIFFERENT_SYMBOLS, SAME_SYMBOLS } from '../../../catalogue/heliopolis/figures';
import { cardName } from '../../../catalogue/heliopolis/words';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { Section } from '../../frame/Section/Section';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { GodToken } from '../pieces/pieces';
import { handByGod, useOffering } from '../selections';
import { useText } from '../text';
import type { HeliopolisPanelProps } from '../view';

/** Picks the cards to offer to the gods. They must be one of the sets that the server proposes. */
export function SacrificePanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const hand = handByGod(props);
  const { selected, toggle, verdict, action } = useOffering(props);
  return (
    <HeliopolisPanel
      {...props}
      title={t('sacrifice.title')}
      subtitle={t('sacrifice.subtitle', { same: SAME_SYMBOLS, different: DIFFERENT_SYMBOLS })}
      handles={({ kind }) => kind === 'sacrifice'}
      dock={
        <Bill note={verdict}>
          <b>{t('amount.CARD', { count: selected.length })}</b>
        </Bill>
      }
      buttons={
        <ChooseButton action={action} onChoose={props.onChoose}>
          {t('sacrifice.confirm')}
        </ChooseButton>
      }
    >
      <Section title={t('sacrifice.hand')} empty={hand.length === 0 && t('emptyHand')}>
        <CardGrid
          cards={hand}
          selected={selected}
          below={(id, index) => {
            const god = findCard(id)?.god;
            return (
              <CardButton
                label={t('sacrifice.offerCard', { card: cardName(t, id) })}
                selected={selected.includes(index)}
                control={`held:${index}`}
                onClick={() => toggle(index)}
              >
                {god && !selected.includes(index) && <GodToken god={god} />}
                {t('sacrifice.offer')}
              </CardButton>
            );
          }}
        />
      </Section>
    </HeliopolisPanel>
  );
}
