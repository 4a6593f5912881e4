import { addHere, blue, draw, event, green, place, prod } from '../notation';
import type { Card } from '../vocabulary';

export const PRELUDE_BOX: Card[] = [
  green('house-printing', 10, ['building'], {
    effects: [prod({ steel: 1 })],
    points: 1,
  }),
  green('lava-tube-settlement', 15, ['building', 'city'], {
    effects: [prod({ energy: -1, money: 2 }), place('CITY', 'volcano')],
  }),
  event('martian-survey', 9, ['science'], {
    requires: { max: { oxygen: 4 } },
    effects: [draw(2)],
    points: 1,
  }),
  blue('psychrophiles', 2, ['microbe'], {
    requires: { max: { temperature: -20 } },
    holds: 'microbe',
    action: [addHere()],
    always: { paysFor: { what: 'plant', worth: 2 } },
  }),
  green('research-coordination', 4, ['wild']),
  green('sf-memorial', 7, ['building'], { effects: [draw()], points: 1 }),
  green('space-hotels', 12, ['space', 'earth'], {
    requires: { tags: { earth: 2 } },
    effects: [prod({ money: 4 })],
  }),
];
