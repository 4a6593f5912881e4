import { listGoods } from '../../../../src/catalogue/throughTheAges/goods';
import type { Good, Goods } from '../../../../src/protocol/throughTheAges';
import type { CultureSource, Player } from '../state';
import { stockOf, store, takeBlueToken, withdraw } from './stock';

/** What changes hands with no choice to make, no card to draw and no score line to name. */
export type Plain = Exclude<Good, 'culture' | 'population' | 'militaryCards'>;

export function held(player: Player, good: Plain): number {
  switch (good) {
    case 'civilActions':
    case 'militaryActions':
      return player.actions[good] + (player.pools[good] ?? 0);
    case 'food':
    case 'resources':
      return stockOf(player, good);
    case 'science':
      return player.science;
    case 'yellowTokens':
      return player.yellowBank;
    case 'blueTokens':
      return player.tokens.blueTokens - (player.site?.built ?? 0);
    default:
      return player.pools[good] ?? 0;
  }
}

/** Gives how much there was room for. */
export function credit(player: Player, good: Plain, count: number): number {
  if (good === 'food' || good === 'resources') return store(player, good, count);
  if (good === 'science') player.science += count;
  else if (good === 'yellowTokens' || good === 'blueTokens') {
    player[good === 'yellowTokens' ? 'yellowBank' : 'blueBank'] += count;
    player.tokens[good] += count;
  } else player.pools[good] = (player.pools[good] ?? 0) + count;
  return count;
}

/** A loss stops at what the player has. Gives what it came to. */
export function debit(player: Player, good: Plain, wanted: number): number {
  const count = Math.min(wanted, held(player, good));
  if (count === 0) return 0;
  if (good === 'food' || good === 'resources') return withdraw(player, good, count);
  if (good === 'civilActions' || good === 'militaryActions') {
    const extra = Math.min(count, player.pools[good] ?? 0);
    if (extra > 0) credit(player, good, -extra);
    player.actions[good] -= count - extra;
  } else if (good === 'blueTokens') {
    for (let taken = 0; taken < count; taken++) takeBlueToken(player);
    player.tokens.blueTokens -= count;
  } else credit(player, good, -count);
  return count;
}

export function pay(player: Player, price: Goods = {}): void {
  for (const [good, count] of listGoods(price)) debit(player, good as Plain, count);
}

/** Gains, or with a negative count loses. Gives what it came to. */
export function score(player: Player, line: CultureSource, count: number): number {
  const change = Math.max(count, -player.culture);
  if (change === 0) return 0;
  player.culture += change;
  player.cultureFrom[line] = (player.cultureFrom[line] ?? 0) + change;
  return change;
}

/** From the yellow bank, for nothing. Gives how many it had. */
export function addPopulation(player: Player, wanted: number): number {
  const count = Math.min(wanted, player.yellowBank);
  player.yellowBank -= count;
  player.idleWorkers += count;
  return count;
}
