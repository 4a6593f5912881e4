import { Fragment, type ReactElement } from 'react';
import { MEANS } from '../../../catalogue/terraforming/vocabulary';
import { THING_OF_MEANS } from '../../../catalogue/terraforming/words';
import type { Payment } from '../../../protocol/terraforming';
import { Token } from '../../ui/Token/Token';
import { useText } from '../text';
import { type Look, THING_LOOKS } from './looks';
import styles from './pieces.module.scss';

export interface PieceProps {
  look: Look;
  round?: boolean;
  /** In pixels; the size of the text by default. */
  size?: number;
  /** Without it, the piece is decoration. */
  label?: string;
}

/** A resource, which is square, or a tag or a parameter, which are round. */
export function Piece({ look: { color, icon, sign }, ...token }: PieceProps): ReactElement {
  return (
    <Token color={color} icon={icon} {...token}>
      {sign}
    </Token>
  );
}

export function RatingPiece(): ReactElement {
  const t = useText();
  return <Piece look={{ color: '#FF9A4D', sign: t('rating') }} round />;
}

/** An amount of M€. */
export function Coin({ amount, size }: { amount: number; size?: number }): ReactElement {
  return (
    <Token color={THING_LOOKS.money.color} size={size} label={`${amount} M€`}>
      {amount}
    </Token>
  );
}

/** A payment as tokens. The sentence beside it says the same. */
export function PaymentTokens({ payment }: { payment: Payment }): ReactElement {
  return (
    <span className={styles.payment} aria-hidden>
      {MEANS.filter((means) => payment[means]).map((means, index) => (
        <Fragment key={means}>
          {index > 0 && <span>+</span>}
          {payment[means]} <Piece look={THING_LOOKS[THING_OF_MEANS[means]]} size={28} />
        </Fragment>
      ))}
    </span>
  );
}
