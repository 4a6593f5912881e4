/** The score that each seat may expect, from where a generation begins. */
import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { parametersOf } from '../../../../src/catalogue/terraforming/figures';
import { entriesOf, RESOURCES } from '../../../../src/catalogue/terraforming/vocabulary';
import { awardPoints, pointsOf } from '../score';
import { isSoloGoalMet } from '../solo';
import { isSolo, type Terraforming } from '../state';
import { HAND_SHARE, promiseOf, tagProspect } from './cards';
import { roomOf, roomWorth } from './cells';
import { resourceWorth } from './effects';
import { stepsOpen } from './horizon';
import { lastingWorth } from './lasting';
import { Outlook } from './Outlook';
import { spareEnergyWorth, tapered } from './production';
import { RACING_POINT, stepPrice } from './race';
import type { Judgement } from './weights';

/** More than any difference of points between two solo games. */
const SOLO_VICTORY = 100;
/** How much of the attention goes to the best rival, and not to the rivals' average. */
const LEADER_SHARE = 0.4;

function economyWorth(outlook: Outlook): number {
  const { player, now, weights } = outlook;
  let worth = player.rating * now.income;
  for (const resource of RESOURCES) {
    const level = player.production[resource];
    const isMetal = resource === 'steel' || resource === 'titanium';
    worth += player.stock[resource] * now.stock[resource];
    worth +=
      resource === 'energy'
        ? spareEnergyWorth(outlook, now, 0, level)
        : now.production[resource] * (isMetal ? tapered(0, level, weights.metalPlenty) : level);
  }
  return worth;
}

function tableauWorth(outlook: Outlook): number {
  const { player, now } = outlook;
  let worth = 0;
  for (const { id, resources = 0 } of player.played) {
    const card = cardOf(id);
    worth += lastingWorth(outlook, now, card);
    const { points } = card;
    // Whole points are in the score already.
    const unscored = typeof points === 'object' ? resources % points.every : resources;
    if (unscored > 0) worth += unscored * resourceWorth(outlook, now, card);
  }
  for (const [tag, count] of entriesOf(player.tags))
    worth += count * tagProspect(outlook, tag) * now.income;
  return worth;
}

/** A rival's hand is only imagined, so its cards count as any others. */
function expectedScore(outlook: Outlook, isOwn: boolean): number {
  const { state, seat, player, now, point } = outlook;
  const hand = isOwn
    ? HAND_SHARE * sum(player.hand.map((id) => promiseOf(outlook, cardOf(id))))
    : player.hand.length * now.card;
  return (
    point * (pointsOf(state, seat) - awardPoints(state, seat)) +
    outlook.ambitions.points +
    roomOf(outlook) * roomWorth(outlook) +
    economyWorth(outlook) +
    tableauWorth(outlook) +
    hand
  );
}

function soloStanding(world: Terraforming, weights: Judgement): number {
  const outlook = new Outlook(world, 0, weights);
  const isOver = world.stage === 'over';
  if (isSoloGoalMet(world))
    return SOLO_VICTORY + (isOver ? pointsOf(world, 0) : expectedScore(outlook, true));
  const owed = parametersOf({ withoutVenus: !world.options.venus }).map(
    (parameter) => stepsOpen(world, parameter) * stepPrice(world, outlook.horizon, parameter),
  );
  const held = isOver ? RACING_POINT * pointsOf(world, 0) : expectedScore(outlook, true);
  return held - weights.money * sum(owed);
}

export function evaluate(world: Terraforming, seat: number, weights: Judgement): number {
  if (isSolo(world)) return soloStanding(world, weights);
  const scores = world.players.map((_player, other) =>
    world.stage === 'over'
      ? pointsOf(world, other)
      : expectedScore(new Outlook(world, other, weights), other === seat),
  );
  const [own = 0] = scores.splice(seat, 1);
  return (
    own - LEADER_SHARE * Math.max(...scores) - ((1 - LEADER_SHARE) * sum(scores)) / scores.length
  );
}
