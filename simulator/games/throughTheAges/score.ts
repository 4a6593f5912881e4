import { say } from '../../../src/catalogue/throughTheAges/phrases';
import { type Placing, rank } from '../../engine/ranking';
import { type Ages, CULTURE_SOURCES, type CultureSource, type Player } from './state';

/** The lines on which a game with these options can score. */
function linesOf({ length, peaceful }: Ages['options']): CultureSource[] {
  return CULTURE_SOURCES.filter(
    (line) => !(line === 'wonders' && length === 'short') && !(line === 'conflicts' && peaceful),
  );
}

function standingOf(
  { userId, username, culture, cultureFrom }: Player,
  lines: CultureSource[],
): Omit<Placing, 'position'> {
  const breakdown = lines.map((line) => ({
    phrase: say(`score.${line}`),
    value: cultureFrom[line] ?? 0,
  }));
  return { userId, username, score: culture, breakdown };
}

/** A tie is shared. Those who resigned come last, the earliest lowest. */
export function results({ isOver, players, options }: Ages): Placing[] | undefined {
  if (!isOver) return undefined;
  const lines = linesOf(options);
  const stayers = players.filter(({ resignedAfter }) => resignedAfter === undefined);
  const resigned = players.flatMap((player) =>
    player.resignedAfter === undefined
      ? []
      : { ...standingOf(player, lines), position: players.length - player.resignedAfter },
  );
  return [
    ...rank(stayers.map((player) => ({ ...standingOf(player, lines), tieBreaks: [] }))),
    ...resigned.sort((a, b) => a.position - b.position),
  ];
}
