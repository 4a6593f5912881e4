import { at } from '../../../src/catalogue/lists';
import { hasPower, passingSide, seatBeside } from '../../../src/catalogue/sevenWonders/city';
import { AGES, HAND_SIZE, TURNS } from '../../../src/catalogue/sevenWonders/effects';
import { say } from '../../../src/catalogue/sevenWonders/phrases';
import type { Face } from '../../../src/protocol/sevenWonders';
import { note } from '../../engine/journal';
import { resolveConflicts } from './conflicts';
import { buildableDiscards } from './offers';
import { noteBenefit, reveal, type SeatedPlay } from './reveal';
import {
  drawLeaders,
  playerAt,
  removeOne,
  type SevenWonders,
  type Task,
  TASK_ORDER,
} from './state';

function passHands(draft: SevenWonders): void {
  const hands = draft.players.map((player) => player.hand);
  hands.forEach((hand, seat) => {
    playerAt(draft, seatBeside(hands.length, seat, passingSide(draft.age))).hand = hand;
  });
}

function startAge(draft: SevenWonders): void {
  draft.age += 1;
  for (const player of draft.players) player.freeBuildsUsed = [];
  if (draft.options.leaders) {
    draft.step = 'recruitment';
    draft.turn = 0;
    note(draft, null, say('ageBegins', { age: draft.age }));
  } else {
    deal(draft);
    note(draft, null, say('ageIsDealt', { age: draft.age }));
  }
}

function deal(draft: SevenWonders): void {
  const deck = at(draft.decks.splice(0, 1), 0);
  for (const player of draft.players) player.hand = deck.splice(0, HAND_SIZE);
  draft.step = 'turn';
  draft.turn = 1;
}

function endTurn(draft: SevenWonders): void {
  if (draft.turn < TURNS) {
    passHands(draft);
    draft.turn += 1;
    return;
  }
  resolveConflicts(draft);
  if (draft.age < AGES) startAge(draft);
  else draft.step = 'over';
}

function hasChoice(draft: SevenWonders, { kind, seat }: Task): boolean {
  if (kind === 'discardBuild') return buildableDiscards(draft, seat).length > 0;
  if (kind === 'recruit') return playerAt(draft, seat).leaderHand.length > 0;
  return kind !== 'bury' || playerAt(draft, seat).leaders.length > 0;
}

/** Goes to the next task that leaves a choice, or with none left to the next step. */
export function proceed(draft: SevenWonders): void {
  const { tasks } = draft;
  tasks.sort((a, b) => TASK_ORDER.indexOf(a.kind) - TASK_ORDER.indexOf(b.kind));
  while (tasks[0] && !hasChoice(draft, tasks[0])) {
    note(draft, tasks[0].seat, say('power.unusable'), { targets: [tasks[0].seat] });
    tasks.shift();
  }
  if (tasks.length > 0) return;
  if (draft.step === 'recruitment') deal(draft);
  else endTurn(draft);
}

function takePicks(draft: SevenWonders, from: 'hand' | 'leaderHand'): SeatedPlay[] {
  return draft.players.flatMap((player, seat) => {
    const { pick } = player;
    if (!pick) return [];
    removeOne(player[from], pick.id);
    delete player.pick;
    return [{ ...pick, seat }];
  });
}

/** Turns each wonder to the face that its player chose, or to the one that the table imposes. */
export function revealFaces(draft: SevenWonders, imposed?: Face): void {
  draft.players.forEach((player, seat) => {
    const { wonder, chosenFace: face = imposed } = player;
    if (!face) throw new Error('faces are revealed once everyone has chosen');
    player.face = face;
    delete player.chosenFace;
    player.hand = drawLeaders(draft);
    note(draft, seat, say('choosesFace', { wonder, face }));
  });
  if (draft.options.leaders) draft.step = 'draft';
  else startAge(draft);
}

function keepLeaders(draft: SevenWonders): void {
  for (const { seat, id } of takePicks(draft, 'hand')) playerAt(draft, seat).leaderHand.push(id);
  passHands(draft);
  if (playerAt(draft, 0).hand.length > 1) return;
  for (const player of draft.players) player.leaderHand.push(...player.hand.splice(0));
  startAge(draft);
}

function discardLeftovers(draft: SevenWonders): void {
  draft.players.forEach((player, seat) => {
    if (!hasPower(player, 'lastCard')) {
      draft.discard.push(...player.hand.splice(0));
      return;
    }
    draft.tasks.push({ kind: 'lastCard', seat });
    noteBenefit(draft, seat, say('power.lastCard', { origin: { wonder: player.wonder } }));
  });
}

/** Ends a simultaneous step, once the last player has chosen. */
export function revealWhenReady(draft: SevenWonders): void {
  if (!draft.players.every((player) => player.pick ?? player.chosenFace)) return;
  if (draft.step === 'faces') return revealFaces(draft);
  if (draft.step === 'draft') return keepLeaders(draft);
  reveal(draft, takePicks(draft, draft.step === 'turn' ? 'hand' : 'leaderHand'));
  if (draft.turn === TURNS) discardLeftovers(draft);
  proceed(draft);
}
