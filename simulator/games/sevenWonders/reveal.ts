import { at } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import {
  coinsFrom,
  countIn,
  effectsOf,
  faceOf,
  hasPower,
  placeOf,
  seatBeside,
} from '../../../src/catalogue/sevenWonders/city';
import { coinsText } from '../../../src/catalogue/sevenWonders/describe';
import {
  BONUS_COINS,
  DISCARD_COINS,
  type Effect,
} from '../../../src/catalogue/sevenWonders/effects';
import type { City } from '../../../src/protocol/sevenWonders';
import { note, say } from '../kit/journal';
import { drawLeaders } from './setUp';
import { type CardPlay, playerAt, type SevenWonders } from './state';
import { totalOf } from './trade';

export interface SeatedPlay extends CardPlay {
  seat: number;
}

export function bonusFor(city: City, event: Effect['bonusOn']): number {
  return effectsOf(city).some(({ bonusOn }) => bonusOn === event) ? BONUS_COINS : 0;
}

function pay(draft: SevenWonders, { seat, id, payment, free }: SeatedPlay): void {
  const place = placeOf(draft.players, seat);
  const { city } = place;
  city.coins -= totalOf(payment);
  for (const side of ['left', 'right'] as const) {
    place[side].coins += payment[side];
    if (payment[side] > 0 && hasPower(city, 'tradeRefund')) city.coins += 1;
  }
  if (!free) return;
  const isUnlimited =
    free === 'FREE_CHAINAGE' || (cardOf(id).color === 'purple' && hasPower(city, 'freeGuilds'));
  if (!isUnlimited) city.freeBuildsUsed.push(free);
}

/** Puts the card where it goes, and returns the effect that this sets off. */
function place(draft: SevenWonders, { seat, id, use }: SeatedPlay): Effect {
  const player = playerAt(draft, seat);
  const { name, color, effect } = cardOf(id);
  const isLeader = color === 'leader';
  if (use === 'play') {
    (isLeader ? player.leaders : player.cards).push(id);
    note(draft, seat, isLeader ? say`recrute ${name}` : say`construit ${name}`, { card: id });
    return effect;
  }
  if (use === 'discard') {
    (isLeader ? draft.spent : draft.discard).push(id);
    const gain = coinsText(DISCARD_COINS);
    note(
      draft,
      seat,
      isLeader ? say`défausse un leader pour ${gain}` : say`défausse une carte pour ${gain}`,
      {
        secret: { parts: say`défausse ${name} pour ${gain}`, card: id },
      },
    );
    return { coins: DISCARD_COINS };
  }
  draft.spent.push(id);
  player.stages += 1;
  note(draft, seat, say`bâtit l’${`étage ${player.stages}`} de sa merveille`);
  return at(faceOf(player).stages, player.stages - 1).effect;
}

/** Told by the game: an entry of the buyer's own would hide from them what they were just paid. */
function noteTrade(draft: SevenWonders, { seat, payment }: SeatedPlay): void {
  for (const side of ['left', 'right'] as const) {
    if (payment[side] === 0) continue;
    const seller = seatBeside(draft.players.length, seat, side);
    const [from, to] = [playerAt(draft, seat).username, playerAt(draft, seller).username];
    note(draft, null, say`${from} paie ${coinsText(payment[side])} à ${to}`, { targets: [seller] });
  }
}

function inflictLoss(
  draft: SevenWonders,
  builder: number,
  loss: NonNullable<Effect['loss']>,
): void {
  const targets: number[] = [];
  draft.players.forEach((player, seat) => {
    const amount = loss === 'perVictory' ? countIn(player, 'victory') : loss;
    if (seat === builder || amount === 0) return;
    draft.tasks.push({ kind: 'loss', seat, amount });
    targets.push(seat);
  });
  const owed = loss === 'perVictory' ? '1 pièce par victoire' : coinsText(loss);
  if (targets.length > 0)
    note(draft, builder, say`fait perdre ${owed} aux autres cités`, { targets });
}

function trigger(draft: SevenWonders, { seat, id, use, free }: SeatedPlay, effect: Effect): void {
  const player = playerAt(draft, seat);
  player.coins += coinsFrom(placeOf(draft.players, seat), effect);
  if (free === 'FREE_CHAINAGE') player.coins += bonusFor(player, 'chain');
  if (use === 'play' && cardOf(id).color === 'yellow') player.coins += bonusFor(player, 'yellow');
  const { power, loss } = effect;
  if (power === 'drawLeaders') player.leaderHand.push(...drawLeaders(draft));
  if (power === 'discardBuild' || power === 'recruit' || power === 'bury')
    draft.tasks.push({ kind: power, seat });
  if (loss) inflictLoss(draft, seat, loss);
}

/** Plays cards as if in one instant: all are paid for, then all are placed, then all take effect. */
export function reveal(draft: SevenWonders, plays: SeatedPlay[]): void {
  for (const play of plays) pay(draft, play);
  const effects = plays.map((play) => place(draft, play));
  for (const play of plays) noteTrade(draft, play);
  plays.forEach((play, index) => trigger(draft, play, at(effects, index)));
}
