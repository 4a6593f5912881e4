import { type ReactElement, useState } from 'react';
import { plural } from '../../../catalogue/french';
import { at } from '../../../catalogue/lists';
import { findCard } from '../../../catalogue/terraforming/cards';
import type { Id } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { CardBrowser, Verdict } from '../CardBrowser/CardBrowser';
import type { TerraformingViewProps } from '../view';
import { handOf, type HeldCard, isPlayable, type Order, ORDERS } from './hand';
import styles from './tabs.module.scss';

function Price({ id, cost }: HeldCard): ReactElement | null {
  const printed = findCard(id)?.cost ?? cost;
  if (cost === undefined) return null;
  return (
    <span className={styles.price}>
      <b>{cost} M€</b> {printed !== cost && `au lieu de ${printed} M€`}
    </span>
  );
}

/** The viewer's cards, in a chosen order, with what each would cost and whether it can be played. */
export function HandTab(view: TerraformingViewProps): ReactElement {
  const [order, setOrder] = useDraft<Order>('handSorting', 'arrival');
  const hand = handOf(view).sort(ORDERS[order].compare);
  // Held by its id, since another seat's move can change its rank.
  const [wanted, setWanted] = useState<Id | undefined>(hand[0]?.id);
  if (hand.length === 0)
    return <Section title="Votre main" empty="Vous n’avez aucune carte en main." />;
  const index = Math.max(
    0,
    hand.findIndex(({ id }) => id === wanted),
  );
  const shown = at(hand, index);
  const isJudged = hand.some(({ verdict }) => verdict);
  const later = myPosition(view)?.passed ? 'Jouable, mais vous avez passé' : 'Jouable à votre tour';

  function sortBy(next: Order): void {
    setOrder(next);
    setWanted(handOf(view).sort(ORDERS[next].compare)[0]?.id);
  }

  return (
    <div className={styles.hand}>
      <div className={styles.sorting}>
        <b>
          {isJudged
            ? plural(hand.filter(isPlayable).length, 'jouable')
            : plural(hand.length, 'carte')}
        </b>
        <label>
          Trier{' '}
          <select value={order} onChange={({ target }) => sortBy(target.value as Order)}>
            {Object.entries(ORDERS)
              .filter(([id]) => isJudged || id !== 'playability' || id === order)
              .map(([id, { label }]) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
          </select>
        </label>
      </div>
      <CardBrowser
        label="Votre main"
        ids={hand.map(({ id }) => id)}
        index={index}
        onIndexChange={(next) => setWanted(hand[next]?.id)}
        dimmed={hand.filter(({ refusal }) => refusal).map(({ id }) => id)}
        caption={
          shown.verdict && (
            <>
              <Verdict refusal={shown.refusal}>
                {shown.verdict === 'offered' ? 'Jouable' : later}
              </Verdict>{' '}
              <Price {...shown} />
            </>
          )
        }
      />
    </div>
  );
}
