import { GOODS } from '../../../catalogue/heliopolis/goods';
import { caseAfter, TRACK } from '../../../catalogue/heliopolis/track';
import { range } from '../../../catalogue/lists';
import type { Id } from '../../../protocol/action';
import { type HeliopolisState, type Pawn } from '../../../protocol/heliopolis';
import type { LogEntry } from '../../../protocol/state';
import { type Cue, entriesBetween } from '../../motion/cues';
import { goodsHeld } from '../goodsHeld';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { GoodToken } from '../pieces/pieces';
import type { TableText } from '../table/text';

/** Seconds between two gains, so that each can be read. */
const STAGGER = 0.3;

function pawnCues(was: Pawn, now: Pawn): Cue[] {
  const by = now.userId;
  const steps = (now.caseNumber - was.caseNumber + TRACK.length) % TRACK.length;
  const through = range(steps).map((step) => `square:${caseAfter(was.caseNumber, step)}`);
  const pitched = now.barracks.filter((square) => !was.barracks.includes(square));
  return [
    ...(steps > 0 ? [{ kind: 'walk', at: `pawn:${by}`, through, by } as const] : []),
    ...pitched.map((square) => ({ kind: 'drop', at: `barrack:${square}`, by }) as const),
  ];
}

function gainCues(before: HeliopolisState, after: HeliopolisState, was: Pawn, now: Pawn): Cue[] {
  const [had, has] = [goodsHeld(before, was), goodsHeld(after, now)];
  const actor = entriesBetween(before, after).find(({ userId }) => userId)?.userId;
  const cause = `square:${after.board?.pawns.find(({ userId }) => userId === actor)?.caseNumber}`;
  return GOODS.filter((good) => good !== 'CARD' && had[good] !== has[good]).map((good, index) => ({
    kind: 'gain',
    amount: has[good] - had[good],
    unit: <GoodToken good={good} />,
    from: has[good] > had[good] ? cause : undefined,
    at: `${good}:${now.userId}`,
    delay: index * STAGGER,
    sound: good === 'GOLD' ? 'coins' : undefined,
  }));
}

function cardCues({ userId: by, phrase, card }: LogEntry, viewer: string): Cue[] {
  if (by === undefined) return [];
  const cards = (phrase?.args?.cards ?? (card === undefined ? [] : [card])) as Id[];
  const travel = (from: string, to: string[]): Cue[] =>
    cards.map((id, index) => ({
      kind: 'travel',
      from: `${from}:${id}`,
      to,
      piece: <HeliopolisCard id={id} thumbnail />,
      delay: index * 0.1,
    }));
  switch (phrase?.key) {
    case 'buysCards':
    case 'picks':
      return travel('river', [by === viewer ? 'hand' : `seat:${by}`]);
    case 'plays':
    case 'playsAndGains':
    case 'constructs':
    case 'sacrifices':
      if (by === viewer)
        return travel('hand', [phrase.key === 'constructs' ? `buildings:${by}` : `pawn:${by}`]);
      return card === undefined ? [] : [{ kind: 'show', by, piece: <HeliopolisCard id={card} /> }];
    default:
      return [];
  }
}

/** A round is too short for a banner: only the middle of the game and its last round have one. */
function eclipseCues(
  w: TableText,
  { board: was }: HeliopolisState,
  { board: now }: HeliopolisState,
): Cue[] {
  if (!was || !now || was.eclipse === now.eclipse) return [];
  const crosses = (step: number): boolean => was.eclipse < step && now.eclipse >= step;
  const titles = [
    crosses(now.eclipseSize / 2) && w('halfway'),
    crosses(now.eclipseSize - 1) && w('lastRound'),
  ];
  return titles.flatMap((title) => (title ? [{ kind: 'moment', title } as const] : []));
}

export function cuesBetween(
  w: TableText,
  viewer: string,
  before: HeliopolisState,
  after: HeliopolisState,
): Cue[] {
  const moves = (after.board?.pawns ?? []).flatMap((now) => {
    const was = before.board?.pawns.find(({ userId }) => userId === now.userId);
    return was ? [...pawnCues(was, now), ...gainCues(before, after, was, now)] : [];
  });
  return [
    ...moves,
    ...entriesBetween(before, after).flatMap((entry) => cardCues(entry, viewer)),
    ...eclipseCues(w, before, after),
  ];
}
