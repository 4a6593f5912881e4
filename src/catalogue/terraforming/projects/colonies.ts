import { addToCard, blue, green, raise } from '../notation';
import type { Card } from '../vocabulary';

export const COLONIES: Card[] = [
  green('nitrogen-from-titan', 25, ['jovian', 'space'], {
    effects: [raise('rating', 2), addToCard(2, 'floater', 'jovian')],
    points: 1,
  }),
  blue('titan-shuttles', 23, ['jovian', 'space'], {
    holds: 'floater',
    action: [
      {
        kind: 'exchange',
        from: 'here',
        to: 'titanium',
        rate: 1,
        orAdd: { count: 2, tag: 'jovian' },
      },
    ],
    points: 1,
  }),
];
