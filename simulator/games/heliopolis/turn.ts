import { enumerate, plural } from '../../../src/catalogue/french';
import { cardName, CARDS } from '../../../src/catalogue/heliopolis/cards';
import {
  BARRACK_GOLD,
  eclipseSize,
  HAND_LIMIT,
  REPLAY_IRON,
} from '../../../src/catalogue/heliopolis/figures';
import { describeGoods } from '../../../src/catalogue/heliopolis/goods';
import { CASE_NAMES, caseAfter, TRACK } from '../../../src/catalogue/heliopolis/track';
import { at } from '../../../src/catalogue/lists';
import type { CaseType, HeliopolisPhase } from '../../../src/protocol/heliopolis';
import { note, say } from '../../engine/journal';
import { currentPlayer, type Heliopolis, newTurn, type Player } from './state';
import { gain, refillRiver } from './supply';

const CASE_PHASES: Record<Exclude<CaseType, 'REPLAY'>, HeliopolisPhase> = {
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
export function tell(
  draft: Heliopolis,
  parts: string[],
  details?: Parameters<typeof note>[3],
): void {
  note(draft, draft.current, parts, details);
}

export function barrackOwner(state: Heliopolis, caseNumber: number): Player | undefined {
  return state.players.find((player) => player.barracks.includes(caseNumber));
}

function payBarrack(draft: Heliopolis, caseNumber: number): void {
  const owner = barrackOwner(draft, caseNumber);
  if (!owner) return;
  owner.stock.GOLD += BARRACK_GOLD;
  const seat = draft.players.indexOf(owner);
  note(draft, seat, say`reçoit ${`${BARRACK_GOLD} or`} de la banque pour sa caserne`, {
    targets: [seat],
  });
}

function payIncomes(draft: Heliopolis, player: Player, type: CaseType): void {
  for (const id of player.buildings) {
    const card = CARDS[id];
    if (card.kind !== 'building' || card.income?.at !== type) continue;
    gain(draft, player, card.income.gain);
    tell(draft, say`reçoit ${describeGoods(card.income.gain)} (${card.name})`);
  }
}

/** Only the end of a round takes the last step, so that everyone plays as many turns. */
function hastenEclipse(draft: Heliopolis): void {
  const size = eclipseSize(draft.players.length);
  if (draft.eclipse + 1 >= size) return;
  draft.eclipse += 1;
  tell(draft, say`avance l’Éclipse à ${`${draft.eclipse} sur ${size}`}`);
}

/** Moves the current player's pawn, and opens the decision of the case where it stops. */
export function advance(draft: Heliopolis, player: Player, steps: number): void {
  player.caseNumber = caseAfter(player.caseNumber, steps);
  const type = at(TRACK, player.caseNumber);
  draft.turn.hasMoved = true;
  draft.turn.movesLeft -= 1;
  tell(draft, say`avance de ${plural(steps, 'case')} : ${CASE_NAMES[type]}`);
  payBarrack(draft, player.caseNumber);
  payIncomes(draft, player, type);
  if (type === 'ECLIPSE') hastenEclipse(draft);
  if (type === 'REPLAY') {
    draft.turn.movesLeft += 1;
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
  const names = enumerate(oldest.map(cardName));
  tell(draft, say`défausse ${plural(oldest.length, 'carte')} en trop`, {
    targets: [draft.current],
    secret: { parts: say`défausse ${names} : la main est limitée à ${HAND_LIMIT} cartes` },
  });
}

function tellReplay(draft: Heliopolis): void {
  const isFree = at(TRACK, currentPlayer(draft).caseNumber) === 'REPLAY';
  const cause = isFree
    ? `la case ${CASE_NAMES.REPLAY}`
    : `ses ${describeGoods({ FER: REPLAY_IRON })}`;
  tell(draft, say`rejoue grâce à ${cause}`);
}

function endRound(draft: Heliopolis): void {
  const stepsLeft = eclipseSize(draft.players.length) - ++draft.eclipse;
  if (stepsLeft === 0) {
    draft.phase = 'GAME_OVER';
    note(draft, null, say`${'L’Éclipse est totale'} : la partie est finie`);
    return;
  }
  draft.round += 1;
  note(draft, null, say`${`Tour ${draft.round}`} : encore ${stepsLeft} pas avant l’Éclipse totale`);
}

/** Closes a decision: the player goes on to their move or their replay, or the turn passes. */
export function proceed(draft: Heliopolis): void {
  const { movesLeft, hasMoved, hasPlayedCard, hasPaidIron } = draft.turn;
  draft.phase = 'MAIN_STATE';
  if (hasMoved && movesLeft > 0) tellReplay(draft);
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
