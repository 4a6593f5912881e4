import { at } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import {
  coinsFrom,
  countIn,
  faceOf,
  hasPower,
  type Origin,
  originsOf,
  placeOf,
  seatBeside,
} from '../../../src/catalogue/sevenWonders/city';
import {
  BONUS_COINS,
  DISCARD_COINS,
  type Effect,
} from '../../../src/catalogue/sevenWonders/effects';
import { totalOf } from '../../../src/catalogue/sevenWonders/moves';
import { say } from '../../../src/catalogue/sevenWonders/phrases';
import type { Phrase } from '../../../src/protocol/phrase';
import { note } from '../../engine/journal';
import { drawLeaders } from './state';
import { type CardPlay, playerAt, type SevenWonders } from './state';

export interface SeatedPlay extends CardPlay {
  seat: number;
}

/** Tells a player, and the table, what a wonder or a card has just done for them. */
export function noteBenefit(draft: SevenWonders, seat: number, benefit: Phrase): void {
  note(draft, seat, benefit, { targets: [seat] });
}

export function payBonus(draft: SevenWonders, seat: number, event: Effect['bonusOn']): void {
  const player = playerAt(draft, seat);
  const [origin] = originsOf(player, ({ bonusOn }) => bonusOn === event);
  if (!origin) return;
  player.coins += BONUS_COINS;
  noteBenefit(draft, seat, say('power.bonus', { coins: BONUS_COINS, origin }));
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
  const { color, effect } = cardOf(id);
  const isLeader = color === 'leader';
  if (use === 'play') {
    (isLeader ? player.leaders : player.cards).push(id);
    note(draft, seat, say(isLeader ? 'recruits' : 'builds', { card: id }), { card: id });
    return effect;
  }
  if (use === 'discard') {
    (isLeader ? draft.spent : draft.discard).push(id);
    const coins = DISCARD_COINS;
    note(draft, seat, say(isLeader ? 'discardsLeader' : 'discardsCard', { coins }), {
      secret: { phrase: say('discardsThis', { card: id, coins }), card: id },
    });
    return { coins: DISCARD_COINS };
  }
  draft.spent.push(id);
  player.stages += 1;
  note(draft, seat, say('buildsStage', { stage: player.stages }));
  return at(faceOf(player).stages, player.stages - 1).effect;
}

/** Told by the game: an entry of the buyer's own would hide from them what they were just paid. */
function noteTrade(draft: SevenWonders, { seat, payment }: SeatedPlay): void {
  for (const side of ['left', 'right'] as const) {
    if (payment[side] === 0) continue;
    const seller = seatBeside(draft.players.length, seat, side);
    const parties = { buyer: playerAt(draft, seat).userId, seller: playerAt(draft, seller).userId };
    note(draft, null, say('paysNeighbour', { ...parties, coins: payment[side] }), {
      targets: [seller],
    });
  }
}

function inflictLoss(
  draft: SevenWonders,
  builder: number,
  loss: NonNullable<Effect['loss']>,
  origin: Origin,
): void {
  const targets: number[] = [];
  draft.players.forEach((player, seat) => {
    const amount = loss === 'perVictory' ? countIn(player, 'victory') : loss;
    if (seat === builder || amount === 0) return;
    draft.tasks.push({ kind: 'loss', seat, amount });
    targets.push(seat);
  });
  const phrase =
    loss === 'perVictory'
      ? say('inflictsLossPerVictory', { origin })
      : say('inflictsLoss', { coins: loss, origin });
  if (targets.length > 0) note(draft, builder, phrase, { targets });
}

function trigger(draft: SevenWonders, { seat, id, use, free }: SeatedPlay, effect: Effect): void {
  const player = playerAt(draft, seat);
  player.coins += coinsFrom(placeOf(draft.players, seat), effect);
  if (free === 'FREE_CHAINAGE') payBonus(draft, seat, 'chain');
  if (use === 'play' && cardOf(id).color === 'yellow') payBonus(draft, seat, 'yellow');
  const { power, loss } = effect;
  const origin = use === 'stage' ? { wonder: player.wonder } : { card: id };
  if (power === 'drawLeaders' || power === 'discardBuild' || power === 'recruit')
    noteBenefit(draft, seat, say(`power.${power}`, { origin }));
  if (power === 'drawLeaders') player.leaderHand.push(...drawLeaders(draft));
  if (power === 'discardBuild' || power === 'recruit' || power === 'bury')
    draft.tasks.push({ kind: power, seat });
  if (loss) inflictLoss(draft, seat, loss, origin);
}

/** Plays cards as if in one instant: all are paid for, then all are placed, then all take effect. */
export function reveal(draft: SevenWonders, plays: SeatedPlay[]): void {
  for (const play of plays) pay(draft, play);
  const effects = plays.map((play) => place(draft, play));
  for (const play of plays) noteTrade(draft, play);
  plays.forEach((play, index) => trigger(draft, play, at(effects, index)));
}
