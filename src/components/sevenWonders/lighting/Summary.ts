import { readMove } from '../../../catalogue/sevenWonders/moves';
import { coinsText } from '../../../catalogue/sevenWonders/words';
import { useGameText } from '../../language/catalogue';
import { COMMON_TEXT } from '../../ui/text';
import type { SevenWondersQuestionProps } from '../SevenWondersQuestion/SevenWondersQuestion';
import { describeShares, sharesOf } from '../shares';
import { useText } from '../text';
import { titleOf } from '../view';
import { useSummaries } from './text';

export function Summary({ state, action }: SevenWondersQuestionProps): string {
  const [t, say, common] = [useText(), useSummaries(), useGameText(COMMON_TEXT)];
  const move = readMove(state.state, action);
  switch (move.kind) {
    case 'chooseFace':
      return say('chooseFace', { face: move.face });
    case 'keep':
      return say('keep', { card: titleOf(t, move.card) });
    case 'discard':
      return say('discard', { card: titleOf(t, move.card) });
    case 'bury':
      return say('bury', { card: titleOf(t, move.card) });
    case 'play':
    case 'stage': {
      const verb = move.kind === 'stage' ? 'stage' : move.isLeader ? 'recruit' : 'build';
      const plain = say(verb, { card: titleOf(t, move.card) });
      const shares = describeShares(t, sharesOf(t, common, move));
      return shares ? say('paying', { move: plain, shares }) : plain;
    }
    case 'loseCoins': {
      const coins = coinsText(t, move.gold);
      return move.debt > 0
        ? say('takeDebt', { coins, debts: t('debts', { count: move.debt }) })
        : say('pay', { coins });
    }
    case 'pass':
      return say('pass');
  }
}
