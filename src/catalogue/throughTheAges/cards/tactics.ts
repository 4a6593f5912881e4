import type { Level, Tactic } from '../vocabulary';
import { printed } from './printing';

function tactic(
  id: string,
  level: Level,
  copies: number,
  [infantry, cavalry, artillery]: [number, number, number],
  bonus: number,
  outdated?: number,
): Tactic {
  const army = { infantry, cavalry, artillery };
  return { kind: 'tactic', ...printed(id, level, copies), army, bonus, outdated };
}

export const TACTICS = [
  tactic('fighting-band', 1, 2, [2, 0, 0], 1),
  tactic('legion', 1, 2, [3, 0, 0], 2),
  tactic('medieval-army', 1, 2, [1, 1, 0], 2),
  tactic('phalanx', 1, 2, [2, 1, 0], 3),
  tactic('heavy-cavalry', 1, 2, [0, 3, 0], 4),
  tactic('conquistadors', 2, 1, [1, 2, 0], 5, 3),
  tactic('fortifications', 2, 1, [0, 0, 2], 5, 3),
  tactic('mobile-artillery', 2, 1, [0, 1, 1], 5, 3),
  tactic('defensive-army', 2, 1, [2, 0, 1], 6, 3),
  tactic('napoleonic-army', 2, 1, [1, 1, 1], 7, 4),
  tactic('classic-army', 2, 1, [2, 2, 0], 8, 4),
  tactic('entrenchments', 3, 1, [1, 0, 2], 9, 5),
  tactic('mechanized-army', 3, 2, [0, 1, 2], 10, 5),
  tactic('shock-troops', 3, 1, [1, 3, 0], 11, 6),
  tactic('modern-army', 3, 2, [2, 1, 1], 13, 7),
];
