import { at } from '../../../src/catalogue/lists';
import { hasPower, seatBeside, shieldsOf } from '../../../src/catalogue/sevenWonders/city';
import { victoryPoints } from '../../../src/catalogue/sevenWonders/effects';
import { say } from '../../../src/catalogue/sevenWonders/phrases';
import { note } from '../../engine/journal';
import { payBonus } from './reveal';
import { playerAt, type SevenWonders } from './state';

const DEFEAT = -1;

/** Each border is fought over once, at the end of the age. */
export function resolveConflicts(draft: SevenWonders): void {
  const shields = draft.players.map(shieldsOf);
  shields.forEach((own, seat) => {
    const rival = seatBeside(shields.length, seat, 'left');
    if (own === at(shields, rival)) return;
    const [strong, weak] = own > at(shields, rival) ? [seat, rival] : [rival, seat];
    const [winner, loser] = [playerAt(draft, strong), playerAt(draft, weak)];
    winner.tokens.push(victoryPoints(draft.age));
    const sides = { winner: winner.userId, loser: loser.userId };
    const tally = { strong: at(shields, strong), weak: at(shields, weak) };
    note(draft, null, say('defeats', { ...sides, ...tally }), { targets: [weak] });
    payBonus(draft, strong, 'victory');
    const isReturned = hasPower(loser, 'returnDefeats');
    (isReturned ? winner : loser).tokens.push(DEFEAT);
    if (isReturned) note(draft, null, say('returnsDefeat', sides), { targets: [strong] });
  });
}
