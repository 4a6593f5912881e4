import type { ReactElement } from 'react';
import { playersOf } from '../../../protocol/state';
import { colorOf } from '../../frame/players';
import { useGameText } from '../../language/catalogue';
import { Glyph } from '../../ui/Glyph/Glyph';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { COMMON_TEXT } from '../../ui/text';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { Coins } from '../pieces/pieces';
import { type Share, sharesOf } from '../shares';
import { useText } from '../text';
import type { Way } from '../turnChoice';
import { cityOf, whyFree, type WondersViewProps } from '../view';
import styles from './Payments.module.scss';

export interface PaymentsProps extends WondersViewProps {
  /** The allowed ways to pay for one build, cheapest first. */
  ways: Way[];
  selected: number;
  onSelect: (index: number) => void;
  /** Shown when there is no way. */
  refusal: string;
}

function ShareLine({
  share: { payee, name, coins },
  state,
}: { share: Share } & WondersViewProps): ReactElement {
  const t = useText();
  const seller = payee !== 'bank' && playersOf(state).find(({ username }) => username === name);
  return (
    <span className={styles.share}>
      {seller && <PlayerMark color={colorOf(state, seller.userId)} size={14} />}
      <bdi>{name}</bdi>
      {payee !== 'bank' && <VisuallyHidden> ({t(`side.${payee}`)})</VisuallyHidden>} ·{' '}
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
  const t = useText();
  const common = useGameText(COMMON_TEXT);
  if (ways.length === 0)
    return (
      <p className={styles.refusal} role="status">
        {refusal}
      </p>
    );
  return (
    <div className={styles.ways} role="group" aria-label={t('pay.title')}>
      {ways.map((way, index) => {
        const shares = sharesOf(t, common, way);
        const reason = whyFree(t, way, cityOf(view)) ?? t('free.nothingToBuy');
        return (
          <button
            key={index}
            type="button"
            className={styles.way}
            aria-pressed={index === selected}
            data-control={`pick:${way.action.offerId}`}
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
                  <b>{t('pay.free')}</b> <small>{reason}</small>
                </>
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
