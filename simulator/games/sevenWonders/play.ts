import { plural } from '../../../src/catalogue/french';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import { coinsText } from '../../../src/catalogue/sevenWonders/describe';
import {
  cardUseOf,
  FACES,
  FREE_REASONS,
  type SevenWondersAction,
  subjectOf,
} from '../../../src/protocol/sevenWonders';
import { draftOf } from '../../engine/draft';
import { note, say } from '../../engine/journal';
import { proceed, revealWhenReady } from './flow';
import { reveal } from './reveal';
import { type CardPlay, playerAt, removeOne, type SevenWonders, type Task, taskOf } from './state';

function cardPlayOf(action: SevenWondersAction): CardPlay | undefined {
  const subject = subjectOf(action);
  if (!subject) return undefined;
  const { payMoney } = action;
  const free = FREE_REASONS.find((reason) => reason === action.reasonForFree);
  return {
    id: String(subject.idname),
    use: cardUseOf(action),
    payment: {
      left: payMoney?.nbCoinLeft ?? 0,
      right: payMoney?.nbCoinRight ?? 0,
      bank: payMoney?.nbCoinBank ?? 0,
    },
    ...(free && { free }),
  };
}

function settleLoss(draft: SevenWonders, seat: number, gold: number, debt: number): void {
  const player = playerAt(draft, seat);
  player.coins -= gold;
  player.debt += debt;
  note(
    draft,
    seat,
    debt > 0
      ? say`perd ${coinsText(gold)} et prend ${plural(debt, 'dette')}`
      : say`perd ${coinsText(gold)}`,
  );
}

function settle(draft: SevenWonders, { kind, seat }: Task, action: SevenWondersAction): void {
  if (kind === 'loss') return settleLoss(draft, seat, action.gold ?? 0, action.debt ?? 0);
  const player = playerAt(draft, seat);
  const cardPlay = cardPlayOf(action);
  if (!cardPlay) return note(draft, seat, say`renonce à son pouvoir`);
  const { id } = cardPlay;
  const piles = {
    lastCard: player.hand,
    discardBuild: draft.discard,
    recruit: player.leaderHand,
    bury: player.leaders,
  };
  removeOne(piles[kind], id);
  if (kind !== 'bury') return reveal(draft, [{ ...cardPlay, seat }]);
  player.buried.push(id);
  note(draft, seat, say`enterre ${cardOf(id).name}`, { card: id });
}

/** No offer takes an input, so an allowed one is always a legal move. */
export function play(state: SevenWonders, seat: number, action: SevenWondersAction): SevenWonders {
  const draft = draftOf(state);
  const task = taskOf(draft, seat);
  if (task) {
    draft.tasks.splice(draft.tasks.indexOf(task), 1);
    settle(draft, task, action);
    proceed(draft);
    return draft;
  }
  const player = playerAt(draft, seat);
  if (draft.step === 'faces') player.chosenFace = FACES.find((face) => face === action.face);
  else player.pick = cardPlayOf(action);
  revealWhenReady(draft);
  return draft;
}
