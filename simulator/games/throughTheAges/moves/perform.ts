/** What each move of the action phase does. */
import { at } from '../../../../src/catalogue/lists';
import { unhandled } from '../../../../src/catalogue/moves';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Move } from '../../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import { note } from '../../../engine/journal';
import { addWorkers, estateOf } from '../civilisation/estate';
import { addPopulation, debit, pay } from '../civilisation/goods';
import { addSpecial, changeLeader, clearSite, fire, recount, refund } from '../civilisation/powers';
import { takeBlueToken } from '../civilisation/stock';
import { pull } from '../decks';
import { type Ages, doNext, playerAt } from '../state';
import { exercise } from './abilities';
import { researchPartner } from './deeds';
import type { ActionOption } from './option';
import { takeCard } from './taking';

function playActionCard(draft: Ages, seat: number, card: string, option = 0): void {
  draft.gone.push(pull(playerAt(draft, seat).civilHand, card));
  note(draft, seat, say('plays', { card }), { card });
  const { effects = [] } = cardOf(card, 'action');
  doNext(
    draft,
    { seat, source: card },
    effects.map((effect) =>
      effect.kind === 'either' ? { kind: 'gain', goods: at(effect.gains, option) } : effect,
    ),
  );
}

function develop(draft: Ages, seat: number, { kind, card }: Move<'develop' | 'revolt'>): void {
  const estate = estateOf(draft, seat);
  const { player, traits } = estate;
  const partner = researchPartner(estate);
  if (partner) debit(partner, 'science', 1);
  note(draft, seat, say(kind === 'revolt' ? 'revolts' : 'develops', { card }), { card });
  const developed = cardOf(pull(player.civilHand, card));
  if (developed.kind === 'special') addSpecial(draft, seat, card);
  else if (developed.kind === 'technology') player.workers[card] = 0;
  else {
    // The first government is printed on the board.
    if (cardOf(player.government).level > 0) draft.gone.push(player.government);
    player.government = card;
    recount(draft, seat);
  }
  fire(draft, seat, 'develop');
  if (kind === 'develop') return;
  player.actions[traits.militaryRevolution ? 'militaryActions' : 'civilActions'] = 0;
  fire(draft, seat, 'revolution');
}

function lead(draft: Ages, seat: number, { card, wonder }: Move<'lead'>): void {
  const player = playerAt(draft, seat);
  const replaces = player.leader !== undefined;
  const tomb = player.wonders.find((built) => built.card === wonder);
  note(draft, seat, say('leads', { card }), { card });
  changeLeader(draft, seat, pull(player.civilHand, card));
  if (replaces) draft.turn.replacedLeader = true;
  if (tomb) tomb.hasFace = true;
  else if (replaces) refund(draft, seat);
  fire(draft, seat, 'eachTurn', card);
}

function buildStages(draft: Ages, seat: number, { card, count }: Move<'stage'>): void {
  const player = playerAt(draft, seat);
  const { stages, effects = [] } = cardOf(card, 'wonder');
  const built = (player.site?.built ?? 0) + count;
  for (let marked = 0; marked < count; marked++) takeBlueToken(player);
  player.site = { card, built };
  if (built < stages.length) {
    note(draft, seat, say('buildsStage', { card, built, count: stages.length }));
    return;
  }
  clearSite(draft, seat);
  player.wonders.push({ card });
  recount(draft, seat);
  note(draft, seat, say('completes', { card }), { card });
  doNext(draft, { seat, source: card }, effects);
}

function adoptTactic(
  draft: Ages,
  seat: number,
  { kind, card }: Move<'playTactic' | 'copyTactic'>,
): void {
  const player = playerAt(draft, seat);
  player.tactic = card;
  draft.turn.changedTactic = true;
  note(draft, seat, say(kind === 'playTactic' ? 'playsTactic' : 'copiesTactic', { card }), {
    card,
  });
  if (kind === 'copyTactic') return;
  pull(player.militaryHand, card);
  player.hasExclusiveTactic = true;
}

function build(draft: Ages, seat: number, card: string): void {
  const player = playerAt(draft, seat);
  player.idleWorkers -= 1;
  addWorkers(player, card, 1);
  note(
    draft,
    seat,
    say(cardOf(card, 'technology').group === 'unit' ? 'recruitsUnit' : 'builds', { card }),
  );
}

/** The worker becomes idle. */
export function destroy(draft: Ages, seat: number, card: string): void {
  const player = playerAt(draft, seat);
  addWorkers(player, card, -1);
  player.idleWorkers += 1;
}

export function perform(draft: Ages, seat: number, { move, price }: ActionOption): void {
  const player = playerAt(draft, seat);
  pay(player, price);
  if ('via' in move && move.via !== undefined) {
    const { kind } = cardOf(move.via);
    if (kind === 'action') playActionCard(draft, seat, move.via);
    else if (kind !== 'event') exercise(draft, seat, move.via);
  }
  switch (move.kind) {
    case 'take':
      if (cardOf(move.card).kind === 'action') draft.turn.taken.push(move.card);
      return takeCard(draft, seat, move);
    case 'grow':
      addPopulation(player, 1);
      return note(draft, seat, say('grows'));
    case 'enlist':
      addPopulation(player, 1);
      return build(draft, seat, move.card);
    case 'build':
      return build(draft, seat, move.card);
    case 'upgrade':
      addWorkers(player, move.from, -1);
      addWorkers(player, move.card, 1);
      return note(draft, seat, say('upgrades', { from: move.from, card: move.card }));
    case 'destroy':
      destroy(draft, seat, move.card);
      return note(draft, seat, say('destroys', { card: move.card }));
    case 'develop':
    case 'revolt':
      return develop(draft, seat, move);
    case 'lead':
      return lead(draft, seat, move);
    case 'stage':
      return buildStages(draft, seat, move);
    case 'playCard':
      return playActionCard(draft, seat, move.card, move.option);
    case 'use':
      return exercise(draft, seat, move.card);
    case 'playTactic':
    case 'copyTactic':
      return adoptTactic(draft, seat, move);
    default:
      return unhandled(move);
  }
}
