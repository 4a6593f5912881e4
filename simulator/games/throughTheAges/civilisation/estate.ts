import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import { RUIN } from '../../../../src/catalogue/throughTheAges/cards/wonders';
import type {
  CardKind,
  Powers,
  Technology,
  Traits,
} from '../../../../src/catalogue/throughTheAges/vocabulary';
import { type Ages, type PactInPlay, type Player, playerAt } from '../state';

/** A card in play, with what it does for this player. */
export interface Source {
  card: string;
  kind: CardKind;
  powers: Powers;
  /** Of a pact. */
  partner?: Player;
}

/** A technology in play, and its workers. */
export interface Staff {
  technology: Technology;
  count: number;
}

/** A civilisation's cards, looked up once. It is stale as soon as a card or a worker moves. */
export interface Estate {
  player: Player;
  staff: Staff[];
  sources: Source[];
  traits: Traits;
}

export function partnerIn({ a, b }: PactInPlay, seat: number): number | undefined {
  if (seat === a) return b;
  return seat === b ? a : undefined;
}

function wonderSource({ card, isRuin, hasFace }: Player['wonders'][number]): Source {
  const powers = isRuin ? RUIN : cardOf(card, 'wonder');
  if (!hasFace) return { card, kind: 'wonder', powers };
  const stats = { ...powers.stats, happiness: (powers.stats?.happiness ?? 0) + 1 };
  return { card, kind: 'wonder', powers: { ...powers, stats } };
}

export function sourcesOf(state: Ages, seat: number): Source[] {
  const { government, leader, specials, colonies, wonders } = playerAt(state, seat);
  const sources = wonders.map(wonderSource);
  for (const card of [government, ...(leader ? [leader] : []), ...specials, ...colonies]) {
    const powers = cardOf(card, 'government', 'leader', 'special', 'territory');
    sources.push({ card, kind: powers.kind, powers });
  }
  for (const pact of state.pacts) {
    const partner = partnerIn(pact, seat);
    if (partner === undefined) continue;
    const powers = cardOf(pact.card, 'pact')[seat === pact.a ? 'a' : 'b'];
    sources.push({ card: pact.card, kind: 'pact', powers, partner: playerAt(state, partner) });
  }
  return sources;
}

export function staffOf({ workers }: Player): Staff[] {
  const staff: Staff[] = [];
  for (const id in workers)
    staff.push({ technology: cardOf(id, 'technology'), count: workers[id] ?? 0 });
  return staff;
}

export function estateOf(state: Ages, seat: number): Estate {
  const player = playerAt(state, seat);
  const sources = sourcesOf(state, seat);
  // No two cards that can be in play together have the same trait.
  const traits: Traits = {};
  for (const { powers } of sources) if (powers.traits) Object.assign(traits, powers.traits);
  return { player, staff: staffOf(player), sources, traits };
}

/** A card for each worker whose technology passes the test. */
export function workersOn(player: Player, test: (technology: Technology) => boolean): Technology[] {
  return staffOf(player).flatMap(({ technology, count }) =>
    test(technology) ? Array<Technology>(count).fill(technology) : [],
  );
}

export function addWorkers({ workers }: Player, card: string, count: number): void {
  workers[card] = (workers[card] ?? 0) + count;
}
