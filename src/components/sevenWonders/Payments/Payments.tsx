import type { ReactElement } from 'react';
import { SIDE_LABELS } from '../../../catalogue/sevenWonders/describe';
import { playersOf } from '../../../protocol/state';
import { colorOf } from '../../frame/players';
import { Glyph } from '../../ui/Glyph/Glyph';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { Coins } from '../pieces/pieces';
import { type Build, cityOf, type Share, sharesOf, whyFree, type WondersViewProps } from '../view';
import styles from './Payments.module.scss';

export interface PaymentsProps extends WondersViewProps {
  /** The allowed ways to pay for one build, cheapest first. */
  ways: Build[];
  selected: number;
  onSelect: (index: number) => void;
  /** Shown when there is no way. */
  refusal: string;
}

function ShareLine({
  share: { payee, name, coins },
  state,
}: { share: Share } & WondersViewProps): ReactElement {
  const seller = payee !== 'bank' && playersOf(state).find(({ username }) => username === name);
  return (
    <span className={styles.share}>
      {seller && <PlayerMark color={colorOf(state, seller.userId)} size={14} />}
      <bdi>{payee === 'bank' ? 'Banque' : name}</bdi>
      {payee !== 'bank' && <VisuallyHidden> ({SIDE_LABELS[payee]})</VisuallyHidden>} ·{' '}
      <Coins count={coins} />
    </span>
  );
}

/** Each way to pay for a build: what goes to whom, or why it is free. */
export function Payments({
  ways,
  selected,
  onSelect,
  refusal,
  ...view
}: PaymentsProps): ReactElement {
  if (ways.length === 0)
    return (
      <p className={styles.refusal} role="status">
        {refusal}
      </p>
    );
  return (
    <div className={styles.ways} role="group" aria-label="Paiement">
      {ways.map((way, index) => {
        const shares = sharesOf(way);
        const reason = whyFree(way, cityOf(view)) ?? 'rien à acheter';
        return (
          <button
            key={index}
            type="button"
            className={styles.way}
            aria-pressed={index === selected}
            onClick={() => onSelect(index)}
          >
            {index === selected && (
              <span className={styles.tick}>
                <Glyph name="check" />
              </span>
            )}
            <span className={styles.lines}>
              {shares.map((share) => (
                <ShareLine key={share.payee} share={share} {...view} />
              ))}
              {shares.length === 0 && (
                <>
                  <b>Gratuit</b> <small>{reason}</small>
                </>
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
