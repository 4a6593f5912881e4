import type { Goods } from '../../../protocol/throughTheAges';
import type { ByPlayers, Card, Count, Effect, Level } from '../vocabulary';

export type Copies = number | ByPlayers;
type Heading = Pick<Card, 'id' | 'name' | 'level' | 'copies'>;

export function printed(id: string, level: Level, copies: Copies = 1): Heading {
  return {
    id,
    name: id,
    level,
    copies: typeof copies === 'number' ? [copies, copies, copies] : copies,
  };
}

/** A card whose name comes back in several ages: `reserves-a`, `reserves-ii`. */
export function reprinted(name: string, level: Level, copies?: Copies): Heading {
  return { ...printed(`${name}-${'i'.repeat(level) || 'a'}`, level, copies), name };
}

const amounting =
  (kind: 'gain' | 'lose' | 'take') =>
  (goods: Goods, per?: Count, plus?: number): Effect => ({
    kind,
    goods,
    ...(per && { per }),
    ...(plus && { plus }),
  });

export const gain = amounting('gain');
export const lose = amounting('lose');
export const take = amounting('take');
