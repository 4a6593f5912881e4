/** What follows from a card coming into play, or leaving it. */
import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Trigger } from '../../../../src/catalogue/throughTheAges/vocabulary';
import { ACTION_KINDS, type Ages, doNext, type PactInPlay, playerAt, TOKEN_KINDS } from '../state';
import { sourcesOf } from './estate';
import { credit, debit } from './goods';

/**
 * Brings a seat's actions and tokens in line with its cards. A new action is ready at once, and a
 * lost one is a spent one if possible.
 */
export function recount(draft: Ages, seat: number): void {
  const player = playerAt(draft, seat);
  const sources = sourcesOf(draft, seat);
  for (const kind of [...ACTION_KINDS, ...TOKEN_KINDS]) {
    const total = sum(sources.map(({ powers }) => powers.stats?.[kind] ?? 0));
    const change = total - player.granted[kind];
    player.granted[kind] = total;
    if (kind === 'civilActions' || kind === 'militaryActions')
      player.actions[kind] = Math.min(total, player.actions[kind] + Math.max(0, change));
    else if (change > 0) credit(player, kind, change);
    else debit(player, kind, -change);
  }
}

/** Queues what the seat's cards do on a trigger: all of them, or `only` one. */
export function fire(draft: Ages, seat: number, trigger: Trigger, only?: string): void {
  for (const { card, powers } of sourcesOf(draft, seat)) {
    const effects = powers.triggers?.[trigger];
    if (effects && (only ?? card) === card) doNext(draft, { seat, source: card }, effects);
  }
}

export function refund(draft: Ages, seat: number): void {
  const { actions, granted } = playerAt(draft, seat);
  actions.civilActions = Math.min(granted.civilActions, actions.civilActions + 1);
}

/** Removes the leader, for a `successor` or for none. */
export function changeLeader(draft: Ages, seat: number, successor?: string): void {
  const player = playerAt(draft, seat);
  if (player.leader !== undefined) {
    fire(draft, seat, 'leaving', player.leader);
    draft.gone.push(player.leader);
  }
  if (successor === undefined) delete player.leader;
  else player.leader = successor;
  recount(draft, seat);
}

/** Of two in one field, the lower leaves the game. */
export function addSpecial(draft: Ages, seat: number, card: string): void {
  const player = playerAt(draft, seat);
  const added = cardOf(card, 'special');
  const former = player.specials.find((other) => cardOf(other, 'special').field === added.field);
  const leaving = former !== undefined && cardOf(former).level > added.level ? card : former;
  player.specials = [...player.specials, card].filter((other) => other !== leaving);
  if (leaving !== undefined) draft.gone.push(leaving);
  recount(draft, seat);
}

/** Clears the unfinished wonder away, and returns its markers. Gives its card. */
export function clearSite(draft: Ages, seat: number): string[] {
  const player = playerAt(draft, seat);
  const { site } = player;
  if (!site) return [];
  player.blueBank += site.built;
  delete player.site;
  return [site.card];
}

export function endPacts(draft: Ages, isEnding: (pact: PactInPlay) => boolean): PactInPlay[] {
  const ended = draft.pacts.filter(isEnding);
  draft.pacts = draft.pacts.filter((pact) => !ended.includes(pact));
  for (const { card, a, b } of ended) {
    draft.gone.push(card);
    recount(draft, a);
    recount(draft, b);
  }
  return ended;
}
