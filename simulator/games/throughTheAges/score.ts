import { say } from '../../../src/catalogue/throughTheAges/phrases';
import { type Placing, rank } from '../../engine/ranking';
import { type Ages, CULTURE_SOURCES, type Player } from './state';

function standingOf({ userId, username, culture, cultureFrom }: Player): Omit<Placing, 'position'> {
  const breakdown = CULTURE_SOURCES.map((line) => ({
    phrase: say(`score.${line}`),
    value: cultureFrom[line] ?? 0,
  }));
  return { userId, username, score: culture, breakdown };
}

/** A tie is shared. Those who resigned come last, the earliest lowest. */
export function results({ isOver, players }: Ages): Placing[] | undefined {
  if (!isOver) return undefined;
  const stayers = players.filter(({ resignedAfter }) => resignedAfter === undefined);
  const resigned = players.flatMap((player) =>
    player.resignedAfter === undefined
      ? []
      : { ...standingOf(player), position: players.length - player.resignedAfter },
  );
  return [
    ...rank(stayers.map((player) => ({ ...standingOf(player), tieBreaks: [] }))),
    ...resigned.sort((a, b) => a.position - b.position),
  ];
}
