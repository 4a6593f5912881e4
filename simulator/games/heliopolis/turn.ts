import { CARDS, type Errand } from '../../../src/catalogue/heliopolis/cards';
import {
  BARRACK_GOLD,
  eclipseSize,
  HAND_LIMIT,
  REPLAY_IRON,
} from '../../../src/catalogue/heliopolis/figures';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { caseAfter, TRACK } from '../../../src/catalogue/heliopolis/track';
import { at } from '../../../src/catalogue/lists';
import type { CaseType } from '../../../src/protocol/heliopolis';
import type { Phrase } from '../../../src/protocol/phrase';
import { type Details, note } from '../../engine/journal';
import { currentPlayer, type Heliopolis, newTurn, type Player } from './state';
import { gain, refillRiver } from './supply';

export const CASE_PHASES: Record<Exclude<CaseType, 'REPLAY'>, Errand | 'START_STATE'> = {
  START: 'START_STATE',
  PROD: 'PRODUCTION_STATE',
  MARKET: 'MARKET_STATE',
  CONSTRUCTION: 'CONSTRUCTION_STATE',
  TEMPLE: 'FAITH_STATE',
  RUBY: 'RUBY_STATE',
  BARRACKS: 'BARRACK_STATE',
  SACRIFICE: 'SACRIFICE_STATE',
  ECLIPSE: 'THEFT_STATE',
};

/** Writes in the journal what the current player did. */
export function noteTurn(draft: Heliopolis, phrase: Phrase, details?: Details): void {
  note(draft, draft.current, phrase, details);
}

export function barrackOwner(state: Heliopolis, caseNumber: number): Player | undefined {
  return state.players.find((player) => player.barracks.includes(caseNumber));
}

function payBarrack(draft: Heliopolis, caseNumber: number): void {
  const owner = barrackOwner(draft, caseNumber);
  if (!owner) return;
  owner.stock.GOLD += BARRACK_GOLD;
  const seat = draft.players.indexOf(owner);
  note(draft, seat, say('earnsFromBarrack', { goods: { GOLD: BARRACK_GOLD } }), {
    targets: [seat],
  });
}

function payIncomes(draft: Heliopolis, player: Player, type: CaseType): void {
  for (const id of player.buildings) {
    const card = CARDS[id];
    if (card.kind !== 'building' || card.income?.at !== type) continue;
    gain(draft, player, card.income.gain);
    noteTurn(draft, say('earnsFromBuilding', { goods: card.income.gain, card: id }));
  }
}

/** Only the end of a round takes the last step, so that everyone plays as many turns. */
function hastenEclipse(draft: Heliopolis): void {
  const size = eclipseSize(draft.players.length, draft.options.length);
  if (draft.eclipse + 1 >= size) return;
  draft.eclipse += 1;
  noteTurn(draft, say('hastensEclipse', { step: draft.eclipse, size }));
}

/** Moves the current player's pawn, and opens the decision of the case where it stops. */
export function advance(draft: Heliopolis, player: Player, steps: number): undefined {
  player.caseNumber = caseAfter(player.caseNumber, steps);
  const type = at(TRACK, player.caseNumber);
  draft.turn.hasMoved = true;
  draft.turn.movesLeft -= 1;
  noteTurn(draft, say('advances', { steps, caseType: type }));
  payBarrack(draft, player.caseNumber);
  payIncomes(draft, player, type);
  if (type === 'ECLIPSE') hastenEclipse(draft);
  if (type === 'REPLAY') {
    draft.turn.movesLeft += 1;
    proceed(draft);
  } else if (type === 'ECLIPSE' && !draft.options.theft) {
    proceed(draft);
  } else {
    draft.phase = CASE_PHASES[type];
  }
}

function trimHand(draft: Heliopolis): void {
  const { hand } = currentPlayer(draft);
  if (hand.length <= HAND_LIMIT) return;
  const oldest = hand.splice(0, hand.length - HAND_LIMIT);
  draft.discard.push(...oldest);
  noteTurn(draft, say('discards', { count: oldest.length }), {
    targets: [draft.current],
    secret: { phrase: say('discardsThese', { cards: oldest, limit: HAND_LIMIT }) },
  });
}

function noteReplay(draft: Heliopolis): void {
  const caseType = at(TRACK, currentPlayer(draft).caseNumber);
  noteTurn(
    draft,
    caseType === 'REPLAY'
      ? say('replaysByCase', { caseType })
      : say('replaysByIron', { price: { FER: REPLAY_IRON } }),
  );
}

function endRound(draft: Heliopolis): void {
  const stepsLeft = eclipseSize(draft.players.length, draft.options.length) - ++draft.eclipse;
  if (stepsLeft === 0) {
    draft.phase = 'GAME_OVER';
    note(draft, null, say('gameEnds'));
    return;
  }
  draft.round += 1;
  note(draft, null, say('roundBegins', { round: draft.round, steps: stepsLeft }));
}

/** Closes a decision: the player goes on to their move or their replay, or the turn passes. */
export function proceed(draft: Heliopolis): void {
  const { movesLeft, hasMoved, hasPlayedCard, hasPaidIron } = draft.turn;
  draft.phase = 'MAIN_STATE';
  if (hasMoved && movesLeft > 0) noteReplay(draft);
  if (hasMoved) trimHand(draft);
  refillRiver(draft);
  if (movesLeft > 0) {
    draft.turn = {
      movesLeft,
      hasMoved: false,
      hasPlayedCard: hasPlayedCard && !hasMoved,
      hasPaidIron,
    };
    return;
  }
  draft.turn = newTurn();
  draft.current = (draft.current + 1) % draft.players.length;
  if (draft.current === 0) endRound(draft);
}
