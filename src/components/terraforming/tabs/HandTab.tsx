import { type ReactElement, useState } from 'react';
import { at } from '../../../catalogue/lists';
import { findCard } from '../../../catalogue/terraforming/cards';
import { entriesOf } from '../../../catalogue/terraforming/vocabulary';
import { quantity } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { useOfferReader } from '../../frame/offers';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { CardBrowser, Verdict } from '../CardBrowser/CardBrowser';
import { useText } from '../text';
import type { TerraformingViewProps } from '../view';
import { handOf, type HeldCard, isPlayable, type Order, ORDERS } from './hand';
import styles from './tabs.module.scss';

function Price({ id, cost }: HeldCard): ReactElement | null {
  const t = useText();
  if (cost === undefined) return null;
  const printed = findCard(id)?.cost ?? cost;
  return (
    <span className={styles.price}>
      <b>{quantity(t, cost, 'money')}</b>{' '}
      {printed !== cost && t('hand.instead', { count: printed })}
    </span>
  );
}

/** The viewer's cards, in a chosen order, with what each would cost and whether it can be played. */
export function HandTab(view: TerraformingViewProps): ReactElement {
  const t = useText();
  const offers = useOfferReader(t, view.state);
  const [order, setOrder] = useDraft<Order>('handSorting', 'arrival');
  const handBy = (some: Order): HeldCard[] =>
    handOf(t, offers, view).sort((a, b) => ORDERS[some](a, b, t));
  const hand = handBy(order);
  // Held by its id, since another seat's move can change its rank.
  const [wanted, setWanted] = useState<Id | undefined>(hand[0]?.id);
  if (hand.length === 0) return <Section title={t('hand.title')} empty={t('hand.empty')} />;
  const index = Math.max(
    0,
    hand.findIndex(({ id }) => id === wanted),
  );
  const shown = at(hand, index);
  const isJudged = hand.some(({ verdict }) => verdict);
  const later = t(myPosition(view)?.passed ? 'hand.passed' : 'hand.later');

  function sortBy(next: Order): void {
    setOrder(next);
    setWanted(handBy(next)[0]?.id);
  }

  return (
    <div className={styles.hand}>
      <div className={styles.sorting}>
        <b>
          {isJudged
            ? t('hand.playable', { count: hand.filter(isPlayable).length })
            : quantity(t, hand.length, 'card')}
        </b>
        <label>
          {t('hand.sort')}{' '}
          <select value={order} onChange={({ target }) => sortBy(target.value as Order)}>
            {entriesOf(ORDERS)
              .filter(([id]) => isJudged || id !== 'playability' || id === order)
              .map(([id]) => (
                <option key={id} value={id}>
                  {t(`order.${id}`)}
                </option>
              ))}
          </select>
        </label>
      </div>
      <CardBrowser
        label={t('hand.title')}
        ids={hand.map(({ id }) => id)}
        index={index}
        onIndexChange={(next) => setWanted(hand[next]?.id)}
        dimmed={hand.filter(({ refusal }) => refusal).map(({ id }) => id)}
        caption={
          shown.verdict && (
            <>
              <Verdict refusal={shown.refusal}>
                {shown.verdict === 'offered' ? t('playable') : later}
              </Verdict>{' '}
              <Price {...shown} />
            </>
          )
        }
      />
    </div>
  );
}
