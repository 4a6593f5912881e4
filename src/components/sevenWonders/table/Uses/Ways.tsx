import type { ReactElement } from 'react';
import type { City } from '../../../../protocol/sevenWonders';
import { useGameText } from '../../../language/catalogue';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { COMMON_TEXT } from '../../../ui/text';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../../wide/Piece/Piece';
import { describeShares, type Share, sharesOf } from '../../shares';
import { useText } from '../../text';
import { whyFree } from '../../view';
import type { Use } from '../choosable';
import { useTableText } from '../text';
import styles from './Uses.module.scss';

interface Props {
  use: Use;
  label: string;
  city: City;
  onSelect: (index: number) => void;
}

function ShareText({ share: { payee, name, coins } }: { share: Share }): ReactElement {
  const words = useTableText();
  return (
    <span aria-hidden className={styles.share} data-payee={payee}>
      {payee === 'left' && <Glyph name="back" />}
      {payee === 'bank' ? `${name} ${coins}` : words.rich('use.share', { coins, name })}
      {payee === 'right' && <Glyph name="next" />}
    </span>
  );
}

/** Each way to pay for a build, with each neighbour's share on their side. */
export function Ways({ use, label, city, onSelect }: Props): ReactElement {
  const t = useText();
  const common = useGameText(COMMON_TEXT);
  return (
    <div role="group" aria-label={label} className={styles.ways}>
      {use.ways.map((way, index) => {
        const shares = sharesOf(t, common, way);
        const free = `${t('pay.free')} · ${whyFree(t, way, city) ?? t('free.nothingToBuy')}`;
        const name = shares.length > 0 ? describeShares(t, shares) : free;
        return (
          <Piece
            key={index}
            side="left"
            className={styles.way}
            explanation={name}
            selected={way === use.way}
            control={`pick:${way.action.offerId}`}
            onPick={() => onSelect(index)}
          >
            {shares.map((share) => (
              <ShareText key={share.payee} share={share} />
            ))}
            {shares.length > 0 ? <VisuallyHidden>{name}</VisuallyHidden> : name}
          </Piece>
        );
      })}
    </div>
  );
}
