import { at } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import {
  coinsFrom,
  countIn,
  faceOf,
  hasPower,
  placeOf,
  seatBeside,
  sourcesOf,
} from '../../../src/catalogue/sevenWonders/city';
import { coinsText } from '../../../src/catalogue/sevenWonders/describe';
import {
  BONUS_COINS,
  DISCARD_COINS,
  type Effect,
  type Power,
} from '../../../src/catalogue/sevenWonders/effects';
import { wonderOf } from '../../../src/catalogue/sevenWonders/wonders';
import { note, say } from '../../engine/journal';
import { drawLeaders } from './setUp';
import { type CardPlay, playerAt, type SevenWonders } from './state';
import { totalOf } from './trade';

export interface SeatedPlay extends CardPlay {
  seat: number;
}

/** Tells a player, and the table, what a wonder or a card has just done for them. */
export function noteBenefit(
  draft: SevenWonders,
  seat: number,
  verb: string,
  benefit: string,
  source: string,
): void {
  note(draft, seat, [`${verb} `, benefit, ' grâce à ', source], { targets: [seat] });
}

export function payBonus(draft: SevenWonders, seat: number, event: Effect['bonusOn']): void {
  const player = playerAt(draft, seat);
  const [source] = sourcesOf(player, ({ bonusOn }) => bonusOn === event);
  if (!source) return;
  player.coins += BONUS_COINS;
  noteBenefit(draft, seat, 'gagne', coinsText(BONUS_COINS), source);
}

/** The powers that act at once, as the journal tells them. */
const INSTANT_POWERS: Partial<Record<Power, [verb: string, benefit: string]>> = {
  drawLeaders: ['pioche', 'des leaders'],
  discardBuild: ['peut construire', 'une carte de la défausse'],
  recruit: ['peut recruter', 'un leader de plus'],
};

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
  source: string,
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
    note(draft, builder, say`fait perdre ${owed} aux autres cités avec ${source}`, { targets });
}

function trigger(draft: SevenWonders, { seat, id, use, free }: SeatedPlay, effect: Effect): void {
  const player = playerAt(draft, seat);
  player.coins += coinsFrom(placeOf(draft.players, seat), effect);
  if (free === 'FREE_CHAINAGE') payBonus(draft, seat, 'chain');
  if (use === 'play' && cardOf(id).color === 'yellow') payBonus(draft, seat, 'yellow');
  const { power, loss } = effect;
  const source = (use === 'stage' ? wonderOf(player.wonder) : cardOf(id)).name;
  const told = power && INSTANT_POWERS[power];
  if (told) noteBenefit(draft, seat, ...told, source);
  if (power === 'drawLeaders') player.leaderHand.push(...drawLeaders(draft));
  if (power === 'discardBuild' || power === 'recruit' || power === 'bury')
    draft.tasks.push({ kind: power, seat });
  if (loss) inflictLoss(draft, seat, loss, source);
}

/** Plays cards as if in one instant: all are paid for, then all are placed, then all take effect. */
export function reveal(draft: SevenWonders, plays: SeatedPlay[]): void {
  for (const play of plays) pay(draft, play);
  const effects = plays.map((play) => place(draft, play));
  for (const play of plays) noteTrade(draft, play);
  plays.forEach((play, index) => trigger(draft, play, at(effects, index)));
}
