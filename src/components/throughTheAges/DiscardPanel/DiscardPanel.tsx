import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/throughTheAges/words';
import { isAllowed } from '../../../protocol/action';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { CardText } from '../AgesCard/AgesCard';
import { AgesPanel } from '../AgesPanel/AgesPanel';
import { useText } from '../text';
import { type AgesPanelProps, militaryHand, questionIn } from '../view';
import { ZoomCard } from '../ZoomCard';
import styles from './DiscardPanel.module.scss';
import { useDiscard } from './useDiscard';

/** Picks the military cards to discard. */
export function DiscardPanel(props: AgesPanelProps): ReactElement {
  const t = useText();
  const hand = militaryHand(props.state);
  const { offer, picked, toggle, action } = useDiscard(props);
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
              {t('discard.tally', { picked: picked.length, count: offer.count })}
            </p>
            <Button
              variant="primary"
              data-control={offer.action.offerId}
              disabled={!action || !isAllowed(action)}
              onClick={() => action && props.onChoose(action)}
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
