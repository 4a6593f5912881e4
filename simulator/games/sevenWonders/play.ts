import { type OfKind, unhandled } from '../../../src/catalogue/moves';
import type { SevenWondersMove } from '../../../src/catalogue/sevenWonders/moves';
import { say } from '../../../src/catalogue/sevenWonders/phrases';
import { FREE_REASONS } from '../../../src/protocol/sevenWonders';
import { note } from '../../engine/journal';
import { proceed, revealWhenReady } from './flow';
import { reveal } from './reveal';
import { type CardPlay, playerAt, removeOne, type SevenWonders, type Task, taskOf } from './state';
import { NO_PAYMENT } from './trade';

type CardMove = OfKind<SevenWondersMove, 'keep' | 'play' | 'stage' | 'discard'>;

function cardPlayOf(move: CardMove): CardPlay {
  const id = String(move.card.idname);
  if (move.kind === 'keep') return { id, use: 'play', payment: NO_PAYMENT };
  if (move.kind === 'discard') return { id, use: 'discard', payment: NO_PAYMENT };
  const free = FREE_REASONS.find((reason) => reason === move.free);
  return { id, use: move.kind, payment: move.payment, ...(free && { free }) };
}

/** The card of an extra turn is revealed at once. */
function playAlone(draft: SevenWonders, { kind, seat }: Task, cardPlay: CardPlay): void {
  const { hand, leaderHand } = playerAt(draft, seat);
  removeOne(
    kind === 'discardBuild' ? draft.discard : kind === 'recruit' ? leaderHand : hand,
    cardPlay.id,
  );
  reveal(draft, [{ ...cardPlay, seat }]);
}

function bury(draft: SevenWonders, seat: number, card: string): void {
  const player = playerAt(draft, seat);
  removeOne(player.leaders, card);
  player.buried.push(card);
  note(draft, seat, say('buries', { card }), { card });
}

function loseCoins(draft: SevenWonders, seat: number, coins: number, debt: number): void {
  const player = playerAt(draft, seat);
  player.coins -= coins;
  player.debt += debt;
  note(draft, seat, debt > 0 ? say('takesDebt', { coins, debt }) : say('losesCoins', { coins }));
}

/** No offer takes an input, so an allowed one is always a legal move. */
export function apply(draft: SevenWonders, seat: number, move: SevenWondersMove): void {
  const player = playerAt(draft, seat);
  const task = taskOf(draft, seat);
  if (task) draft.tasks.splice(draft.tasks.indexOf(task), 1);
  switch (move.kind) {
    case 'chooseFace':
      player.chosenFace = move.face;
      break;
    case 'keep':
    case 'play':
    case 'stage':
    case 'discard':
      if (task) playAlone(draft, task, cardPlayOf(move));
      else player.pick = cardPlayOf(move);
      break;
    case 'bury':
      bury(draft, seat, String(move.card.idname));
      break;
    case 'loseCoins':
      loseCoins(draft, seat, move.gold, move.debt);
      break;
    case 'pass':
      note(draft, seat, say('power.declined'));
      break;
    default:
      unhandled(move);
  }
  if (task) proceed(draft);
  else revealWhenReady(draft);
}
