import type { Leader, Level, Powers } from '../vocabulary';
import { gain, printed } from './printing';

const leader = (id: string, level: Level, powers: Powers): Leader => ({
  kind: 'leader',
  ...printed(id, level),
  ...powers,
});

const BEST_LAB = [{ stats: { science: 1 }, per: 'bestLabLevel' }] as const;

export const LEADERS = [
  leader('alexander', 0, {
    bonuses: [{ stats: { strength: 1 }, per: 'units' }],
    ability: { phase: 'politics', effects: [{ kind: 'retireLeader' }, gain({ yellowTokens: 1 })] },
  }),
  leader('aristotle', 0, { triggers: { takeTechnology: [gain({ science: 1 })] } }),
  leader('hammurabi', 0, {
    traits: { leaderDiscount: 1 },
    ability: {
      phase: 'actions',
      price: { militaryActions: 1 },
      effects: [gain({ civilActions: 1 })],
    },
  }),
  leader('homer', 0, {
    stats: { happiness: 1 },
    triggers: { eachTurn: [gain({ unitResources: 1 })] },
    traits: { leavesFace: true },
  }),
  leader('caesar', 0, {
    stats: { strength: 1, militaryActions: 1 },
    traits: { secondPolitics: true },
  }),
  leader('moses', 0, { traits: { populationDiscount: 1 } }),

  leader('columbus', 1, {
    ability: { phase: 'politics', effects: [{ kind: 'retireLeader' }, { kind: 'settle' }] },
  }),
  leader('barbarossa', 1, {
    ability: {
      phase: 'actions',
      isRepeatable: true,
      price: { militaryActions: 1 },
      grant: { deeds: ['enlist'], groups: ['unit'], discount: 1 },
    },
  }),
  leader('genghis-khan', 1, {
    traits: { infantryAsCavalry: true },
    triggers: { turnEnd: [gain({ culture: 3 }, 'isAmongTwoStrongest')] },
  }),
  leader('joan-of-arc', 1, {
    stats: { culture: 1, militaryActions: 1 },
    bonuses: [{ stats: { strength: 1 }, per: 'templeAndGovernmentFaces' }],
    traits: { foresight: true },
  }),
  leader('leonardo', 1, { bonuses: BEST_LAB, triggers: { develop: [gain({ resources: 1 })] } }),
  leader('michelangelo', 1, {
    bonuses: [{ stats: { culture: 1 }, per: 'templeTheaterAndWonderFaces' }],
    traits: { noWonderSurcharge: true },
  }),

  leader('newton', 2, { bonuses: BEST_LAB, triggers: { develop: [{ kind: 'refund' }] } }),
  leader('cook', 2, {
    bonuses: [{ stats: { culture: 1 }, per: 'coloniesAndOne' }],
    traits: { colonyDiscards: 2 },
  }),
  leader('bach', 2, {
    bonuses: [{ stats: { culture: 1 }, per: 'theaters' }],
    traits: { theaterDiscount: 2 },
    ability: { phase: 'actions', price: { civilActions: 1 }, grant: { deeds: ['convert'] } },
  }),
  leader('robespierre', 2, {
    stats: { militaryActions: 1 },
    traits: { militaryRevolution: true },
    triggers: { revolution: [gain({ culture: 3 })] },
  }),
  leader('napoleon', 2, {
    stats: { militaryActions: 2 },
    bonuses: [{ stats: { strength: 2 }, per: 'unitKinds' }],
  }),
  leader('shakespeare', 2, {
    stats: { happiness: 1 },
    bonuses: [{ stats: { culture: 2 }, per: 'libraryTheaterPairs' }],
    traits: { pairDiscount: 1 },
  }),

  leader('einstein', 3, { bonuses: BEST_LAB, triggers: { develop: [gain({ culture: 3 })] } }),
  leader('gates', 3, {
    traits: { labsProduce: true },
    triggers: { leaving: [gain({ culture: 1 }, 'labLevels')] },
  }),
  leader('chaplin', 3, {
    stats: { happiness: 2 },
    bonuses: [{ stats: { culture: 1 }, per: 'bestTheaterCulture' }],
  }),
  leader('gandhi', 3, { stats: { culture: 2 }, traits: { pacifist: true } }),
  leader('meier', 3, {
    bonuses: [
      { stats: { culture: 1 }, per: 'labLevels' },
      { stats: { science: -1 }, per: 'labs' },
    ],
  }),
  leader('churchill', 3, {
    ability: {
      phase: 'actions',
      effects: [gain({ unitResources: 3, unitScience: 3 })],
      otherwise: [gain({ culture: 3 })],
    },
  }),
];
