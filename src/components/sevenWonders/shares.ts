import { type CommonText, readName } from '../../catalogue/common/names';
import type { Side } from '../../catalogue/sevenWonders/effects';
import type { Terms } from '../../catalogue/sevenWonders/moves';
import { coinsText } from '../../catalogue/sevenWonders/words';
import type { Text } from './text';

export interface Share {
  payee: Side | 'bank';
  name: string;
  coins: number;
}

/** Who gets what, when a build is paid for. An offer names a bot in French, whoever reads it. */
export function sharesOf(t: Text, common: CommonText, { payment, sellers }: Terms): Share[] {
  const to = (payee: Side): Share => ({
    payee,
    name: readName(common, sellers[payee] ?? t('pay.neighbour')),
    coins: payment[payee],
  });
  const toBank: Share = { payee: 'bank', name: t('pay.bank'), coins: payment.bank };
  return [to('left'), to('right'), toBank].filter((share) => share.coins > 0);
}

export function describeShares(t: Text, shares: Share[]): string {
  return t.and(
    shares.map(({ payee, name, coins: count }) => {
      const coins = coinsText(t, count);
      return payee === 'bank'
        ? t('pay.toBank', { coins })
        : t('pay.toNeighbour', { coins, name, side: t(`side.${payee}`) });
    }),
  );
}
