import { worded } from '../../../src/catalogue/language/phrasebook';
import { levelOf } from '../../../src/catalogue/throughTheAges/cards';
import { phrasebook } from '../../../src/catalogue/throughTheAges/phrases';
import { GAME_OVER } from '../../../src/protocol/state';
import type { AgesBoard, AgesState, Civilisation } from '../../../src/protocol/throughTheAges';
import type { View } from '../../engine/rules';
import { type Share, unshared } from '../../engine/sharing';
import { seatsFrom } from '../../engine/state';
import { armiesOf } from './civilisation/armies';
import { estateOf } from './civilisation/estate';
import { figuresOf } from './civilisation/figures';
import { type Decision, decisionOf } from './interpreter';
import {
  type Ages,
  lastAgeOf,
  type PactInPlay,
  playerAt,
  type PreparedEvent,
  sourceOf,
  userAt,
} from './state';
import { sweepOf } from './steps/ages';
import { standoff } from './steps/conflicts';

function civilisationOf(state: Ages, seat: number): Civilisation {
  const estate = estateOf(state, seat);
  const { player } = estate;
  const {
    userId,
    government,
    leader,
    workers,
    stock,
    specials,
    wonders,
    site,
    colonies,
    tactic,
    civilHand,
  } = player;
  return {
    userId,
    figures: figuresOf(estate),
    government,
    ...(leader && { leader }),
    workers,
    stock,
    specials,
    wonders,
    ...(site && { site }),
    colonies,
    ...(tactic && { tactic }),
    armies: armiesOf(estate),
    civilHand,
    militaryLevels: player.militaryHand.map(levelOf).sort(),
    ...(player.resignedAfter !== undefined && { hasResigned: true }),
  };
}

function pactShown(state: Ages, { card, a, b }: PactInPlay): AgesBoard['pacts'][number] {
  return { card, a: userAt(state, a), b: userAt(state, b) };
}

/** What is at stake in the decision, which everyone may see. */
function stakeOf(state: Ages, { task }: Decision): Partial<AgesBoard> {
  const { seat, step } = task;
  const user = (other: number): string => userAt(state, other);
  switch (step.kind) {
    case 'defend':
      return {
        aggression: {
          card: sourceOf(task),
          by: user(step.by),
          on: user(seat),
          strength: step.strength,
          against: step.against,
        },
      };
    case 'consent':
      return { offeredPact: { ...pactShown(state, step.pact), by: user(step.pact.by) } };
    case 'bid': {
      const leader = step.leader !== undefined && { leaderId: user(step.leader) };
      return {
        auction: {
          card: sourceOf(task),
          bid: step.bid,
          ...leader,
          bidders: step.bidders.map(user),
        },
      };
    }
    case 'colonise':
      return {
        auction: {
          card: sourceOf(task),
          bid: step.bid,
          leaderId: user(seat),
          bidders: [user(seat)],
        },
      };
    default:
      return {};
  }
}

function questionOf(state: Ages, { task, question }: Decision): AgesBoard['question'] {
  return {
    userId: userAt(state, task.seat),
    ...(task.source && { card: task.source }),
    ...worded(phrasebook, { label: question.label(task, state) }, state.players),
  };
}

/** The event that a seat's leader lets it see. */
export function foreseenBy(
  { active, turn, currentEvents }: Ages,
  seat: number,
): PreparedEvent | undefined {
  return seat === active && turn.seesEvent ? currentEvents.at(-1) : undefined;
}

function secretsOf(state: Ages, seat: number): AgesBoard['secrets'] {
  const prepared = [...state.currentEvents, ...state.futureEvents].filter(({ by }) => by === seat);
  const next = foreseenBy(state, seat);
  return {
    hand: playerAt(state, seat).militaryHand,
    // Sorted, since their places in the deck are not known.
    prepared: prepared.map(({ card }) => card).sort(),
    ...(next && { nextEvent: next.card }),
  };
}

function publicViewOf(state: Ages): { state: AgesState['state']; board: AgesBoard } {
  const { round, age, lastRound, lastEvent, row, commonTactics } = state;
  const decision = decisionOf(state);
  const levels = (deck: PreparedEvent[]): number[] => deck.map(({ card }) => levelOf(card)).sort();
  return {
    state: decision?.question.phase ?? GAME_OVER,
    board: {
      round,
      age,
      lastAge: lastAgeOf(state),
      ...(lastRound && { lastRound }),
      ...(state.options.peaceful && { isPeaceful: true }),
      activeId: userAt(state, state.active),
      civilisations: seatsFrom(state, state.first).map((seat) => civilisationOf(state, seat)),
      row,
      sweep: sweepOf(state),
      civilDeckSize: state.civilDeck.length,
      commonTactics,
      events: {
        current: levels(state.currentEvents),
        future: levels(state.futureEvents),
        ...(lastEvent && { last: lastEvent }),
      },
      pacts: state.pacts.map((pact) => pactShown(state, pact)),
      wars: state.wars.map(({ card, by, on }) => ({
        card,
        by: userAt(state, by),
        on: userAt(state, on),
        ...standoff(state, by, on),
      })),
      ...(decision && { question: questionOf(state, decision), ...stakeOf(state, decision) }),
    },
  };
}

/** The decks, the military hands and the events to come are secret, but for their ages. */
export function view(state: Ages, viewer: number | null, share: Share = unshared): View<AgesState> {
  const shown = share(publicViewOf, state);
  if (viewer === null) return shown;
  return { ...shown, board: { ...shown.board, secrets: secretsOf(state, viewer) } };
}
