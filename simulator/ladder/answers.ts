import { maxBy } from '../../src/catalogue/lists';
import { PROJECTS } from '../../src/catalogue/terraforming/cards';
import { CORPORATIONS } from '../../src/catalogue/terraforming/corporations';
import { frenchCardName } from '../../src/catalogue/terraforming/phrases';
import {
  type CardIds,
  type CorporationResults,
  COUNTS,
  FEATS,
  type GeneralStats,
  RECORD_NAMES,
  type UserStats,
} from '../../src/protocol/statistics';
import type { GeneralTally, PlayerTally } from './tallies';

/** `{ bestScore, bestNT… }` from `{ Score, NT… }`. */
function prefixed<Prefix extends string, Name extends string, Value, Missing>(
  prefix: Prefix,
  names: readonly Name[],
  values: Partial<Record<Name, Value>>,
  missing: Missing,
): Record<`${Prefix}${Name}`, Value | Missing> {
  const entries = names.map((name) => [prefix + name, values[name] ?? missing]);
  return Object.fromEntries(entries) as Record<`${Prefix}${Name}`, Value | Missing>;
}

function leader(
  corporations: Record<string, CorporationResults>,
  by: keyof CorporationResults,
): { name: string | null; count: number } {
  const best = maxBy(Object.entries(corporations), ([, results]) => results[by]);
  const count = best?.[1][by] ?? 0;
  return { name: count > 0 ? frenchCardName(best?.[0]) : null, count };
}

function idsByName(...tallies: object[]): CardIds {
  return Object.fromEntries(tallies.flatMap(Object.keys).map((id) => [frenchCardName(id), id]));
}

export function generalStats(tally: GeneralTally, users: GeneralStats['users']): GeneralStats {
  const { records, durations } = tally;
  const mostPlayed = leader(tally.corporations, 'nbPlayed');
  const mostWon = leader(tally.corporations, 'nbWin');
  return {
    nbGames: tally.games,
    userMostGameUsername: records.games?.username ?? null,
    userMostGameNbGame: records.games?.value ?? 0,
    userMostWinsUsername: records.wins?.username ?? null,
    userMostWinsNbGame: records.wins?.value ?? 0,
    corpoMostGameCorpo: mostPlayed.name,
    corpoMostGameNbGame: mostPlayed.count,
    corpoMostWinsUsername: mostWon.name,
    corpoMostWinsNbGame: mostWon.count,
    users,
    playerStats: prefixed('', RECORD_NAMES, records, { username: null, value: null }),
    otherStats: {
      totalTime: durations?.total ?? null,
      shortestGame: durations?.shortest ?? null,
      longestGame: durations?.longest ?? null,
      totalNbForest: tally.forests,
      totalNbCity: tally.cities,
    },
    cardIds: idsByName(tally.corporations),
    ...(tally.sample && { sample: true }),
  };
}

export function userStats(tally: PlayerTally): UserStats {
  const { games, timedGames } = tally;
  const corporations = Object.entries(tally.corporations);
  const cards = Object.entries(tally.cards)
    .map(([id, count]) => ({ name: frenchCardName(id), count }))
    .sort((a, b) => b.count - a.count);
  return {
    global: {
      nbGames: games,
      nbCompleted: tally.completedGames,
      nbWins: tally.wins,
      averagePosition: games > 0 ? tally.positions / games : null,
      averageTime: timedGames > 0 ? tally.thinkingMs / timedGames : null,
      totalTimeInGame: timedGames > 0 ? tally.playingMs : null,
    },
    other: {
      mostPlayedCorpos: leader(tally.corporations, 'nbPlayed').name,
      numberPlayedCorpos: corporations.length,
      totalPlayableCorpos: CORPORATIONS.length,
      mostPlayedCard: cards[0]?.name ?? null,
      numberPlayedCard: cards.length,
      numberPlayableCards: PROJECTS.length,
    },
    best: {
      ...prefixed('best', FEATS, tally.best, null),
      ...prefixed('last', FEATS, tally.last, null),
    },
    last: prefixed('last', COUNTS, tally.last, null),
    total: prefixed('total', COUNTS, tally.total, 0),
    corpos: Object.fromEntries(corporations.map(([id, results]) => [frenchCardName(id), results])),
    cards,
    ratings: tally.ratings,
    cardIds: idsByName(tally.corporations, tally.cards),
  };
}
