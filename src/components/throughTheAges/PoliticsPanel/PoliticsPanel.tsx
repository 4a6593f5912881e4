import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { Section } from '../../frame/Section/Section';
import { AgesPanel, OfferButton } from '../AgesPanel/AgesPanel';
import { CardBrief, CardOffers } from '../CardOffers/CardOffers';
import { Relations } from '../Relations/Relations';
import { useText } from '../text';
import { type AgesPanelProps, offersIn, questionIn } from '../view';
import styles from './PoliticsPanel.module.scss';

/** The political action: an event, an attack, a pact or a power, or none. */
export function PoliticsPanel(props: AgesPanelProps): ReactElement {
  const t = useText();
  const offers = offersIn(props);
  const nextEvent = props.state.board?.secrets?.nextEvent;
  const parts = [
    { title: t('politics.prepare'), shown: only(offers, 'prepare') },
    { title: t('politics.attack'), shown: only(offers, 'attack') },
    { title: t('politics.pact'), shown: only(offers, 'offerPact', 'cancelPact') },
    { title: t('shelf.powers'), shown: only(offers, 'use') },
  ].filter(({ shown }) => shown.length > 0);
  const [pass] = only(offers, 'pass');
  const [resign] = only(offers, 'resign');
  return (
    <AgesPanel
      of={props}
      handled={[...parts.flatMap(({ shown }) => [...shown]), ...only(offers, 'pass', 'resign')]}
      title={t('title.POLITICS')}
      subtitle={questionIn(t, props.state)}
      buttons={pass && <OfferButton of={props} action={pass.action} variant="primary" grow />}
      footer={
        resign && (
          <div className={styles.resign}>
            <OfferButton of={props} action={resign.action} size="small" />
          </div>
        )
      }
    >
      <div className={styles.parts}>
        {nextEvent !== undefined && (
          <Section title={t('nextEvent')}>
            <CardBrief id={nextEvent} />
          </Section>
        )}
        {parts.length === 0 && <Section title={t('hand.military')} empty={t('politics.none')} />}
        {parts.map(({ title, shown }) => (
          <Section key={title} title={title}>
            <CardOffers {...props} offers={shown} />
          </Section>
        ))}
        <Relations state={props.state} />
      </div>
    </AgesPanel>
  );
}
