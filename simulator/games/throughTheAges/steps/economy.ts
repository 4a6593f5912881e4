/** The effects that need nobody's say. */
import { at } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import {
  FAMINE_PENALTY,
  forPlayers,
  RANK_POINTS,
} from '../../../../src/catalogue/throughTheAges/figures';
import { listGoods } from '../../../../src/catalogue/throughTheAges/goods';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { ProductionStep } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Goods } from '../../../../src/protocol/throughTheAges';
import { note } from '../../../engine/journal';
import { estateOf } from '../civilisation/estate';
import { score } from '../civilisation/goods';
import { changeLeader, refund } from '../civilisation/powers';
import { produce } from '../civilisation/production';
import { goodsIn } from '../counts';
import { MEASURES, ranked } from '../ranks';
import { type Ages, playerAt, sourceOf, targetOf } from '../state';
import { gain, lose, take } from '../transfers';
import type { Handlers } from './handler';

/** `points` have been scored already, and are only told with the rest. */
export function runProduction(
  draft: Ages,
  seat: number,
  steps: readonly ProductionStep[],
  points: Goods = {},
): void {
  const estate = estateOf(draft, seat);
  const { food, resources, corruption, famine } = produce(estate, steps);
  const goods = Object.fromEntries(listGoods({ ...points, food, resources }));
  note(draft, seat, say('produces', { goods }));
  if (corruption > 0)
    note(draft, seat, say('corruption', { count: corruption }), { targets: [seat] });
  if (famine === 0) return;
  const culture = Math.abs(score(estate.player, 'famine', -famine * FAMINE_PENALTY));
  note(draft, seat, say('famine', { count: famine, culture }), { targets: [seat] });
}

export const ECONOMY = {
  gain: (draft, task) => gain(draft, task, goodsIn(draft, task, task.step)),
  lose: (draft, task) => lose(draft, task, goodsIn(draft, task, task.step)),
  take: (draft, task) => take(draft, task, goodsIn(draft, task, task.step)),
  inflict: (draft, task) =>
    lose(draft, { seat: targetOf(task), source: sourceOf(task) }, task.step.goods),
  refund: (draft, { seat }) => refund(draft, seat),
  produce: (draft, { seat, step }) => runProduction(draft, seat, step.steps),

  rank(draft, task) {
    const seats = ranked(draft, MEASURES[task.step.by]);
    const points = forPlayers<readonly number[]>(RANK_POINTS, seats.length);
    gain(draft, task, { culture: at(points, seats.indexOf(task.seat)) });
  },

  retireLeader: (draft, { seat }) => changeLeader(draft, seat),

  loseOldLeader(draft, { seat }) {
    const { leader } = playerAt(draft, seat);
    if (leader === undefined || cardOf(leader).level >= draft.age) return;
    note(draft, seat, say('losesCards', { cards: [leader] }), { targets: [seat] });
    changeLeader(draft, seat);
  },
} satisfies Partial<Handlers>;
