/** What military cards promise. */
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Tactic } from '../../../../src/catalogue/throughTheAges/vocabulary';
import { tally } from '../civilisation/holdings';
import type { Outlook } from './Outlook';

const ARMS = ['infantry', 'cavalry', 'artillery'] as const;

/** How far the next army of a tactic is formed, from 0 to 1, and how many are whole. */
function readiness({ estate }: Outlook, { army }: Tactic): { whole: number; next: number } {
  const arms = ARMS.filter((arm) => army[arm] > 0);
  const whole = Math.min(...arms.map((arm) => Math.floor(tally(estate, [arm]) / army[arm])));
  let ready = 0;
  let size = 0;
  for (const arm of arms) {
    if (!estate.staff.some(({ technology }) => technology.branch === arm))
      return { whole, next: 0 };
    ready += Math.min(army[arm], tally(estate, [arm]) - whole * army[arm]);
    size += army[arm];
  }
  return { whole, next: ready / size };
}

/** The army that the tactic in play is on its way to. */
export function musterWorth(outlook: Outlook): number {
  const { tactic } = outlook.estate.player;
  if (tactic === undefined || outlook.later === 0) return 0;
  const card = cardOf(tactic, 'tactic');
  const share = outlook.weights.muster * readiness(outlook, card).next ** 2;
  return outlook.gain({ strength: share * card.bonus });
}

/** What a military card is worth keeping, for the order of discards. */
export function keeping(outlook: Outlook, id: string): number {
  const card = cardOf(id);
  const { state, estate, lead } = outlook;
  switch (card.kind) {
    case 'tactic': {
      const { tactic } = estate.player;
      const bonus = tactic === undefined ? 0 : cardOf(tactic, 'tactic').bonus;
      if (card.bonus <= bonus || state.commonTactics.includes(id)) return 0;
      const { whole, next } = readiness(outlook, card);
      return (card.bonus - bonus / 2) * Math.min(1, 0.25 + whole + next / 2);
    }
    case 'aggression':
    case 'war':
      return card.level * Math.min(1.6, Math.max(0.3, lead / (2 + 2 * card.level)));
    case 'bonus':
      return 0.5 + card.level;
    case 'event':
      return 0.4 + card.level;
    default:
      return card.level;
  }
}
