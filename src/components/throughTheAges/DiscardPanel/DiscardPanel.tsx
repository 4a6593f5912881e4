import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { cardName } from '../../../catalogue/throughTheAges/words';
import { isAllowed } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { CardText } from '../AgesCard/AgesCard';
import { AgesPanel } from '../AgesPanel/AgesPanel';
import { useText } from '../text';
import { type AgesPanelProps, militaryHand, offersIn, questionIn } from '../view';
import { ZoomCard } from '../ZoomCard';
import styles from './DiscardPanel.module.scss';

/** Picks the military cards to discard. They go by their place in the hand, as two may be alike. */
export function DiscardPanel(props: AgesPanelProps): ReactElement {
  const t = useText();
  const hand = militaryHand(props.state);
  const [offer] = only(offersIn(props), 'discard');
  const [picked, pick] = useDraft<number[]>('cards', []);
  const cardIds = hand.filter((_id, index) => picked.includes(index));
  const toggle = (index: number): void =>
    pick(picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index]);
  return (
    <AgesPanel
      of={props}
      handled={offer ? [offer] : []}
      title={t('title.DISCARD')}
      subtitle={questionIn(t, props.state)}
      buttons={
        offer && (
          <>
            <p className={styles.tally} role="status">
              {t('discard.tally', { picked: cardIds.length, count: offer.count })}
            </p>
            <Button
              variant="primary"
              data-control={offer.action.offerId}
              disabled={cardIds.length !== offer.count || !isAllowed(offer.action)}
              onClick={() => props.onChoose({ ...offer.action, cardIds })}
            >
              {t('discard')}
            </Button>
          </>
        )
      }
    >
      <ul className={styles.hand}>
        {hand.map((id, index) => (
          <li key={index}>
            <ZoomCard id={id} />
            <Choice
              title={cardName(t, id)}
              detail={<CardText id={id} />}
              data-control={`card:${index}`}
              selected={picked.includes(index)}
              onClick={() => toggle(index)}
            />
          </li>
        ))}
      </ul>
    </AgesPanel>
  );
}
