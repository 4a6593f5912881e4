/** Goods that a card gives, takes away or moves, with their line in the journal. */
import { range } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/throughTheAges/cards';
import { listGoods, mapGoods } from '../../../src/catalogue/throughTheAges/goods';
import { say } from '../../../src/catalogue/throughTheAges/phrases';
import type { CardKind } from '../../../src/catalogue/throughTheAges/vocabulary';
import type { Good, Goods } from '../../../src/protocol/throughTheAges';
import { note } from '../../engine/journal';
import { addPopulation, credit, debit, score } from './civilisation/goods';
import { drawMilitary } from './decks';
import {
  type Ages,
  type CultureSource,
  doNext,
  type Origin,
  playerAt,
  sourceOf,
  targetOf,
  userAt,
} from './state';

const LINES: Partial<Record<CardKind, CultureSource>> = {
  wonder: 'wonders',
  leader: 'leaders',
  action: 'actions',
  territory: 'colonies',
  aggression: 'conflicts',
  war: 'conflicts',
};

const lineOf = (origin: Origin): CultureSource => LINES[cardOf(sourceOf(origin)).kind] ?? 'events';

function receive(draft: Ages, origin: Origin, good: Good, count: number): number {
  const player = playerAt(draft, origin.seat);
  if (good === 'culture') return score(player, lineOf(origin), count);
  if (good === 'population') return addPopulation(player, count);
  return good === 'militaryCards'
    ? drawMilitary(draft, player, count)
    : credit(player, good, count);
}

/** Workers and cards are the player's to choose, so they are asked for, and count as 0 here. */
function forfeit(draft: Ages, origin: Origin, good: Good, count: number): number {
  const player = playerAt(draft, origin.seat);
  if (good === 'culture') return -score(player, lineOf(origin), -count);
  if (good === 'population')
    doNext(
      draft,
      origin,
      range(count).map(() => ({ kind: 'losePopulation' })),
    );
  else if (good === 'militaryCards') doNext(draft, origin, [{ kind: 'discard', count }]);
  else return debit(player, good, count);
  return 0;
}

export function gain(draft: Ages, origin: Origin, wanted: Goods): void {
  const goods = mapGoods(wanted, (count, good) => receive(draft, origin, good, count));
  if (listGoods(goods).length > 0)
    note(draft, origin.seat, say('gains', { goods, card: sourceOf(origin) }));
}

export function lose(draft: Ages, origin: Origin, wanted: Goods): void {
  const goods = mapGoods(wanted, (count, good) => forfeit(draft, origin, good, count));
  if (listGoods(goods).length > 0)
    note(draft, origin.seat, say('loses', { goods, card: sourceOf(origin) }), {
      targets: [origin.seat],
    });
}

export function take(draft: Ages, origin: Origin, wanted: Goods): void {
  const target = targetOf(origin);
  const goods = mapGoods(wanted, (count, good) =>
    forfeit(draft, { ...origin, seat: target }, good, count),
  );
  for (const [good, count] of listGoods(goods)) receive(draft, origin, good, count);
  note(draft, origin.seat, say('takesFrom', { goods, rival: userAt(draft, target) }), {
    targets: [target],
  });
}
