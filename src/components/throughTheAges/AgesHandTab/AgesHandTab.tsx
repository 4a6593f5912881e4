import type { ReactElement } from 'react';
import { occurrences } from '../../../catalogue/lists';
import { Section } from '../../frame/Section/Section';
import { CardBrief } from '../CardOffers/CardOffers';
import { useText } from '../text';
import { type AgesViewProps, militaryHand, myCivilisation } from '../view';

function Pile(props: { title: string; cards: string[]; limit?: number }): ReactElement {
  const t = useText();
  const { title, cards, limit } = props;
  return (
    <Section
      title={title}
      aside={limit !== undefined && t('hand.size', { count: cards.length, limit })}
      empty={cards.length === 0 && t('hand.none')}
    >
      {[...new Set(cards)].map((id) => (
        <CardBrief key={id} id={id} copies={occurrences(cards, id)} />
      ))}
    </Section>
  );
}

/** The viewer's civil and military cards, and the events that they alone know. */
export function AgesHandTab(view: AgesViewProps): ReactElement | null {
  const t = useText();
  const mine = myCivilisation(view);
  if (!mine) return null;
  const { civilHandLimit, militaryHandLimit } = mine.figures;
  const { prepared = [], nextEvent } = view.state.board?.secrets ?? {};
  return (
    <>
      <Pile title={t('hand.civil')} cards={mine.civilHand} limit={civilHandLimit} />
      <Pile title={t('hand.military')} cards={militaryHand(view.state)} limit={militaryHandLimit} />
      {prepared.length > 0 && <Pile title={t('hand.prepared')} cards={prepared} />}
      {nextEvent !== undefined && <Pile title={t('nextEvent')} cards={[nextEvent]} />}
    </>
  );
}
