import type { UndoRules } from '../../engine/rules';
import type { Megawatt } from './state';

export const undo: UndoRules<Megawatt> = {
  hiddenFrom: ({ pile, options, players, auction }, seat) => [
    pile,
    // Whatever a rival bids or spends tells of a hidden fortune.
    options.money === 'hidden' &&
      players.map(({ money }, other) => other !== seat && [money, auction?.bids[other] ?? 0]),
  ],
};
