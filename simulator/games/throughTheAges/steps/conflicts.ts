/** Aggressions and wars. */
import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Move } from '../../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { CardOf, Pact } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Phrase } from '../../../../src/protocol/phrase';
import { note } from '../../../engine/journal';
import { onlyOne } from '../../../engine/tasks';
import { estateOf, partnerIn } from '../civilisation/estate';
import { endPacts } from '../civilisation/powers';
import { ratingsAt } from '../civilisation/ratings';
import { discardMilitary, pull } from '../decks';
import { defences } from '../moves/forces';
import { billed, type Option, passing } from '../moves/option';
import {
  type Ages,
  doNext,
  type PactInPlay,
  playerAt,
  seatOf,
  sourceOf,
  type Standoff,
  userAt,
} from '../state';
import { reinforce } from './colonies';
import { type Handlers, question } from './handler';
import { hasPrey } from './spoils';

type Attack = CardOf<'aggression' | 'war'>;

function pactsBetween({ pacts }: Ages, by: number, on: number): Pact[] {
  return pacts.filter((pact) => partnerIn(pact, by) === on).map(({ card }) => cardOf(card, 'pact'));
}

const breaks =
  (by: number, on: number) =>
  (pact: PactInPlay): boolean =>
    partnerIn(pact, by) === on && cardOf(pact.card, 'pact').bond === 'fragile';

export function standoff(state: Ages, by: number, on: number): Standoff {
  const bonus = sum(pactsBetween(state, by, on).map(({ attackBonus = 0 }) => attackBonus));
  return {
    strength: ratingsAt(state, by).strength + bonus,
    against: ratingsAt(state, on).strength,
  };
}

function obstacleTo(
  state: Ages,
  by: number,
  on: number,
  card: Attack,
  { strength, against }: Standoff,
): Phrase | false {
  const { player: victim, traits } = estateOf(state, on);
  if (estateOf(state, by).traits.pacifist) return say('reason.pacifist');
  if (pactsBetween(state, by, on).some(({ bond }) => bond === 'truce')) return say('reason.truce');
  if (card.kind === 'war')
    return traits.sheltered
      ? say('reason.truce')
      : state.round === state.lastRound && say('reason.lastRound');
  if (strength <= against) return say('reason.notStronger', { strength, against });
  return !card.effects.every((effect) => hasPrey(victim, effect)) && say('reason.noPrey');
}

export function attackOption(state: Ages, by: number, on: number, card: Attack): Option<'attack'> {
  const isBroken = breaks(by, on);
  const sides = standoff(
    { ...state, pacts: state.pacts.filter((pact) => !isBroken(pact)) },
    by,
    on,
  );
  const militaryActions = card.actions * (estateOf(state, on).traits.pacifist ? 2 : 1);
  return billed<'attack'>(
    playerAt(state, by),
    { kind: 'attack', card: card.id, target: userAt(state, on), ...sides },
    { militaryActions },
    { obstacle: obstacleTo(state, by, on, card, sides) },
  );
}

export function attack(
  draft: Ages,
  by: number,
  { card, target: rival, strength, against }: Move<'attack'>,
): void {
  const player = playerAt(draft, by);
  const on = seatOf(draft, rival);
  const isWar = cardOf(card).kind === 'war';
  note(draft, by, say(isWar ? 'declaresWar' : 'attacks', { card, rival, strength, against }), {
    card,
    targets: [on],
  });
  for (const pact of endPacts(draft, breaks(by, on)))
    note(draft, by, say('endsPact', { card: pact.card }), { targets: [on] });
  if (isWar) draft.wars.push({ card: pull(player.militaryHand, card), by, on });
  else {
    discardMilitary(draft, player, [card]);
    doNext(draft, { seat: on, source: card }, [{ kind: 'defend', by, strength, against }]);
  }
}

export const CONFLICTS = {
  defend: question<'defend', 'defend' | 'pass'>({
    phase: 'DEFENCE',
    label: (task, state) =>
      say('ask.defend', { card: sourceOf(task), rival: userAt(state, task.step.by) }),
    offers: (state, { seat, step }) => [
      ...defences(playerAt(state, seat), step.strength - step.against).map((move) => ({ move })),
      passing(say('choice.yield')),
    ],
    obvious: onlyOne,
    answer(draft, task, { move }) {
      const { seat, step } = task;
      const card = sourceOf(task);
      if (move.kind === 'pass')
        return doNext(
          draft,
          { seat: step.by, source: card, target: seat },
          cardOf(card, 'aggression').effects,
        );
      note(draft, seat, say('repels', { card, count: move.cards.length + move.discards }), {
        targets: [step.by],
      });
      reinforce(draft, task, move);
    },
  }),

  resolveWar(draft, { seat }) {
    const war = draft.wars.find(({ by }) => by === seat);
    if (!war) return;
    const { card, on } = war;
    draft.wars = draft.wars.filter((other) => other !== war);
    draft.gone.push(card);
    const { strength, against } = standoff(draft, seat, on);
    if (strength === against)
      return note(draft, null, say('warTied', { card, strength }), { card, targets: [seat, on] });
    const [winner, loser] = strength > against ? [seat, on] : [on, seat];
    const sides = { strength: Math.max(strength, against), against: Math.min(strength, against) };
    note(draft, winner, say('winsWar', { card, rival: userAt(draft, loser), ...sides }), {
      card,
      targets: [loser],
    });
    doNext(
      draft,
      { seat: winner, source: card, target: loser, margin: sides.strength - sides.against },
      cardOf(card, 'war').effects,
    );
  },
} satisfies Partial<Handlers>;
