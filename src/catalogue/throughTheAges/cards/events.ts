import {
  type AgesEvent,
  type Clause,
  type Effect,
  type Level,
  PRODUCTION_STEPS,
  type Who,
} from '../vocabulary';
import { gain, lose, printed, take } from './printing';

const to = (who: Who, ...effects: Effect[]): Clause => ({ who, effects });
const all = (...effects: Effect[]): Clause => to('everyone', ...effects);

function event(id: string, level: Level, ...clauses: Clause[]): AgesEvent {
  return { kind: 'event', ...printed(id, level), clauses };
}

const development = (of: string, effect: Effect): AgesEvent =>
  event(`development-of-${of}`, 0, all(effect));
const impact = (of: string, ...effects: Effect[]): AgesEvent =>
  event(`impact-of-${of}`, 3, all(...effects));

export const EVENTS: AgesEvent[] = [
  development('agriculture', gain({ food: 2 })),
  development('crafts', gain({ resources: 2 })),
  development('markets', { kind: 'either', gains: [{ food: 2 }, { resources: 2 }] }),
  development('science', gain({ science: 2 })),
  development('trade-routes', gain({ food: 1, resources: 1, science: 1 })),
  development('settlement', gain({ population: 1 })),
  development('politics', gain({ militaryCards: 3 })),
  development('religion', {
    kind: 'may',
    grant: { deeds: ['build'], only: 'religion', isFree: true },
  }),
  development('warfare', {
    kind: 'may',
    grant: { deeds: ['build'], only: 'warriors', isFree: true },
  }),
  development('civilization', {
    kind: 'may',
    grant: { deeds: ['grow', 'build', 'develop'], groups: ['production', 'urban'], discount: 1 },
  }),

  event('barbarians', 1, to('mostCultureIfWeak', lose({ population: 1 }))),
  event(
    'border-conflict',
    1,
    to('weakest', { kind: 'destroyBuilding' }),
    to('strongest', gain({ resources: 3 })),
  ),
  event('crusades', 1, to('strongest', gain({ culture: 4 })), to('weakest', lose({ culture: 4 }))),
  event('cultural-influence', 1, all(gain({ culture: 1 }, 'cultureRate'))),
  event('foray', 1, to('twoStrongest', { kind: 'mix', way: 'gain', count: 3 })),
  event('good-harvest', 1, all({ kind: 'produce', steps: ['farms'] })),
  event('immigration', 1, to('happiest', gain({ population: 1 }))),
  event('new-deposits', 1, all({ kind: 'produce', steps: ['mines'] })),
  event('pestilence', 1, all(lose({ population: 1 }))),
  event('raiders', 1, to('twoWeakest', { kind: 'mix', way: 'lose', count: 2 })),
  event('rats', 1, all(lose({ food: 1 }, 'food'))),
  event('rebellion', 1, all(lose({ civilActions: 2 }, 'discontent'))),
  event('reign-of-terror', 1, to('weakest', lose({ population: 1 }))),
  event('scientific-breakthrough', 1, all(gain({ science: 1 }, 'scienceRate'))),
  event('uncertain-borders', 1, { ...to('strongest', take({ yellowTokens: 1 })), on: 'weakest' }),

  event(
    'civil-unrest',
    2,
    all(lose({ culture: 4 }, 'discontent')),
    to('mostDiscontent', lose({ blueTokens: 1 })),
  ),
  event('cold-war', 2, to('twoStrongest', gain({ science: 6 }))),
  event('crime-wave', 2, to('twoWeakest', lose({ culture: 3, blueTokens: 1 }))),
  event('economic-progress', 2, all({ kind: 'produce', steps: PRODUCTION_STEPS })),
  event('emigration', 2, all(lose({ population: 1 }, 'halfDiscontent'))),
  event('iconoclasm', 2, all({ kind: 'loseOldLeader' })),
  event('independence-declaration', 2, to('weakest', { kind: 'loseColony' })),
  event('international-agreement', 2, to('strongest', { kind: 'shop', budget: 5 })),
  event('national-pride', 2, to('mostCulture', gain({ culture: 5 }))),
  {
    ...event(
      'politics-of-strength',
      2,
      to('strongest', gain({ militaryCards: 5 })),
      to('weakest', lose({ militaryCards: 3 })),
    ),
    finalClauses: [to('strongest', gain({ culture: 5 })), to('weakest', lose({ culture: 3 }))],
  },
  event('popularization-of-science', 2, all(gain({ culture: 1 }, 'scienceRate'))),
  event('prosperity', 2, all(gain({ food: 1 }, 'happiness'))),
  event('ravages-of-time', 2, all({ kind: 'ruinWonder' })),
  event(
    'refugees',
    2,
    to('strongest', gain({ culture: 3, population: 1 })),
    to('weakest', lose({ culture: 3, population: 1 })),
  ),
  event('terrorism', 2, { ...to('leastCulture', { kind: 'raze', levels: [3] }), on: 'eachRival' }),

  impact('agriculture', gain({ culture: 1 }, 'farmOutput'), gain({ culture: 4 }, 'hasFoodSurplus')),
  impact('architecture', gain({ culture: 1 }, 'urbanLevels')),
  impact('balance', gain({ culture: 2 }, 'lowestRate')),
  impact('colonies', gain({ culture: 3 }, 'colonies')),
  impact('competition', gain({ culture: 1 }, 'unitAndArenaLevels')),
  impact('government', gain({ culture: 2 }, 'civilTotal'), gain({ culture: 1 }, 'militaryTotal')),
  impact('happiness', gain({ culture: 2 }, 'happiness'), lose({ culture: 2 }, 'discontent')),
  impact('industry', gain({ culture: 1 }, 'mineOutput')),
  impact('population', gain({ culture: 2 }, 'contentWorkersOverTen')),
  impact('progress', gain({ culture: 2 }, 'governmentAndSpecialLevels')),
  impact('science', { kind: 'rank', by: 'scienceRate' }),
  impact('strength', { kind: 'rank', by: 'strength' }),
  impact('technology', gain({ culture: 4 }, 'topTechnologies')),
  impact('variety', gain({ culture: 2 }, 'variety')),
  impact('wonders', gain({ culture: 1 }, 'wonderRenown')),
];
