import { unhandled } from '../../../../src/catalogue/moves';
import { cardsAmong } from '../../../../src/catalogue/throughTheAges/cards';
import type { Move } from '../../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import { note } from '../../../engine/journal';
import { estateOf, partnerIn } from '../civilisation/estate';
import { pay } from '../civilisation/goods';
import { endPacts, recount } from '../civilisation/powers';
import { pull } from '../decks';
import { abilityOptions, exercise } from '../moves/abilities';
import { type Option, passing } from '../moves/option';
import { type Ages, doNext, isFinalAge, playerAt, rivalsOf, seatOf, userAt } from '../state';
import { attack, attackOption } from './conflicts';
import { prepare } from './events';
import { type Handlers, question } from './handler';
import { resign } from './resigning';

type Political = 'prepare' | 'attack' | 'offerPact' | 'cancelPact' | 'use' | 'resign' | 'pass';

/** Nobody has a military card before it. */
const FIRST_POLITICAL_ROUND = 3;

function pactOptions(
  state: Ages,
  seat: number,
  rivals: number[],
): Option<'offerPact' | 'cancelPact'>[] {
  const offers = cardsAmong(playerAt(state, seat).militaryHand, 'pact').flatMap(
    ({ id: card, a, b }) =>
      rivals.flatMap((rival) =>
        (a === b ? (['A'] as const) : (['A', 'B'] as const)).map((side) => ({
          kind: 'offerPact' as const,
          card,
          target: userAt(state, rival),
          side,
        })),
      ),
  );
  const own = state.pacts.filter((pact) => partnerIn(pact, seat) !== undefined);
  return [
    ...offers.map((move) =>
      rivals.length > 1 ? { move } : { move, reason: say('reason.twoPlayers') },
    ),
    ...own.map(({ card }) => ({ move: { kind: 'cancelPact' as const, card } })),
  ];
}

function politicalOptions(state: Ages, seat: number): Option<Political>[] {
  const estate = estateOf(state, seat);
  const hand = estate.player.militaryHand;
  const rivals = rivalsOf(state, seat);
  return [
    ...cardsAmong(hand, 'event', 'territory').map(({ id }) => ({
      move: { kind: 'prepare' as const, card: id },
    })),
    ...cardsAmong(hand, 'aggression', 'war').flatMap((card) =>
      rivals.map((rival) => attackOption(state, seat, rival, card)),
    ),
    ...pactOptions(state, seat, rivals),
    // No political power grants a deed.
    ...(abilityOptions(state, estate, 'politics') as Option<'use'>[]),
    ...(isFinalAge(state) ? [] : [{ move: { kind: 'resign' as const } }]),
    passing(say('choice.noPolitics')),
  ];
}

function offerPact(
  draft: Ages,
  by: number,
  { card, target: rival, side }: Move<'offerPact'>,
): void {
  const partner = seatOf(draft, rival);
  const [a, b] = side === 'A' ? [by, partner] : [partner, by];
  pull(playerAt(draft, by).militaryHand, card);
  note(draft, by, say('offersPact', { card, rival }), { card, targets: [partner] });
  doNext(draft, { seat: partner, source: card }, [{ kind: 'consent', pact: { card, a, b, by } }]);
}

function cancelPact(draft: Ages, seat: number, card: string): void {
  for (const { a, b } of endPacts(draft, (pact) => pact.card === card))
    note(draft, seat, say('endsPact', { card }), { targets: [seat === a ? b : a] });
}

export const POLITICS = {
  openPolitics(draft, task) {
    const { player, traits } = estateOf(draft, task.seat);
    if (player.skipsPolitics) {
      delete player.skipsPolitics;
      return note(draft, task.seat, say('skipsPolitics'));
    }
    if (draft.round < FIRST_POLITICAL_ROUND) return;
    if (traits.foresight) draft.turn.seesEvent = true;
    doNext(draft, task, [{ kind: 'politics' }]);
  },

  politics: question<'politics', Political>({
    phase: 'POLITICS',
    label: ({ step }) => say(step.isSecond ? 'ask.secondPolitics' : 'ask.politics'),
    // It is asked even of a hand with nothing to play, or the others would know.
    isAlwaysAsked: true,
    offers: (state, { seat }) => politicalOptions(state, seat),
    answer(draft, { seat, step }, { move, price }) {
      if (move.kind === 'pass') return;
      const player = playerAt(draft, seat);
      pay(player, price);
      if (step.isSecond) player.hadSecondPolitics = true;
      else doNext(draft, { seat }, [{ kind: 'secondPolitics' }]);
      switch (move.kind) {
        case 'prepare':
          return prepare(draft, seat, move.card);
        case 'attack':
          return attack(draft, seat, move);
        case 'offerPact':
          return offerPact(draft, seat, move);
        case 'cancelPact':
          return cancelPact(draft, seat, move.card);
        case 'use':
          return exercise(draft, seat, move.card);
        case 'resign':
          return resign(draft, seat);
        default:
          return unhandled(move);
      }
    },
  }),

  secondPolitics(draft, task) {
    const { player, traits } = estateOf(draft, task.seat);
    if (traits.secondPolitics && !player.hadSecondPolitics)
      doNext(draft, task, [{ kind: 'politics', isSecond: true }]);
  },

  consent: question<'consent', 'accept' | 'pass'>({
    phase: 'PACT',
    label: ({ step: { pact } }, state) =>
      say('ask.pact', { card: pact.card, rival: userAt(state, pact.by) }),
    offers: () => [{ move: { kind: 'accept' } }, passing(say('choice.refuse'))],
    answer(draft, { seat, step: { pact } }, { move }) {
      const { card, a, b, by } = pact;
      note(draft, seat, say(move.kind === 'accept' ? 'acceptsPact' : 'refusesPact', { card }), {
        targets: [by],
      });
      if (move.kind === 'pass') {
        playerAt(draft, by).militaryHand.push(card);
        return;
      }
      for (const former of draft.pacts.filter((other) => other.by === by))
        cancelPact(draft, by, former.card);
      draft.pacts.push(pact);
      recount(draft, a);
      recount(draft, b);
    },
  }),
} satisfies Partial<Handlers>;
