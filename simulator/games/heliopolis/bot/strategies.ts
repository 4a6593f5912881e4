/** How much more than its worth a bot would give for each way to score. */
export interface Strategy {
  faith: number;
  sacrifices: number;
  buildings: number;
  barracks: number;
  rubies: number;
  sales: number;
}

export const STRATEGIES = {
  priest: { faith: 1.5, sacrifices: 1.3, buildings: 0.7, barracks: 0.8, rubies: 0.8, sales: 0.9 },
  builder: { faith: 0.8, sacrifices: 0.8, buildings: 1.5, barracks: 1.4, rubies: 0.8, sales: 0.9 },
  merchant: { faith: 0.9, sacrifices: 0.9, buildings: 0.8, barracks: 0.9, rubies: 1.3, sales: 1.2 },
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[];
