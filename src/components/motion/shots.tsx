// Turns cues into shots: what is drawn over the screen, where, and how it comes and goes.
import type { CSSProperties, ReactNode } from 'react';
import type { GameState } from '../../protocol/state';
import { PlayerName } from '../frame/PlayerName/PlayerName';
import { colorOf } from '../frame/players';
import { PLAYER_MARKS } from '../ui/PlayerMark/shapes';
import type { Cue, Spot } from './cues';
import type { Place } from './spots';

interface Point {
  x: number;
  y: number;
}

/** A shot at one instant, `at` being a share of its length. */
export interface Pose extends Point {
  at: number;
  scale: number;
  opacity: number;
}

export interface Shot {
  kind: 'ring' | 'travel' | 'show' | 'gain' | 'loss' | 'moment';
  content?: ReactNode;
  style?: CSSProperties;
  seconds: number;
  poses: Pose[];
  /** Where it fades in and out under reduced motion. */
  rest: Point;
}

export interface Scene {
  state: GameState;
  screen: Place;
  find: (spot: Spot) => Place | undefined;
  /** Where a spot was before the change. */
  findBefore: (spot: Spot) => Place | undefined;
}

const pose = ({ x, y }: Point, at: number, scale = 1, opacity = 1): Pose => ({
  x,
  y,
  at,
  scale,
  opacity,
});

/** Comes in from `scale`, stays where it is, and fades. */
export const hold = (point: Point, scale = 1): Pose[] => [
  pose(point, 0, scale, 0),
  pose(point, 0.12),
  pose(point, 0.8),
  pose(point, 1, 1, 0),
];

function ring(place: Place, color: string | undefined): Shot {
  const { width, height } = place;
  // What is small and as wide as it is high passes for a disc, unless it holds a square card.
  const isDisc = Math.abs(width - height) < width / 4 && width < 160;
  const borderRadius = isDisc && !place.element.querySelector('[data-square]') ? '50%' : undefined;
  const style = { width: width + 8, height: height + 8, borderRadius, color };
  return { kind: 'ring', style, seconds: 2, poses: hold(place, 1 + 40 / width), rest: place };
}

function gain(cue: Cue & { kind: 'gain' }, scene: Scene): Shot | undefined {
  const [cause, at] = [cue.from && scene.find(cue.from), scene.find(cue.at)];
  const start = cause || at;
  if (!start || cue.amount === 0) return undefined;
  const rest = { x: start.x, y: start.y - 24 };
  const end = cause && at ? at : { x: start.x, y: start.y - 40 };
  return {
    kind: cue.amount > 0 ? 'gain' : 'loss',
    content: (
      <>
        {cue.amount > 0 ? `+${cue.amount}` : `−${-cue.amount}`}
        {cue.unit}
      </>
    ),
    seconds: 1.6,
    poses: [
      pose(start, 0, 0.6, 0),
      pose(rest, 0.15),
      pose(rest, 0.55),
      pose(end, 0.9),
      pose(end, 1, 1, 0),
    ],
    rest,
  };
}

function show({ by, piece, at }: Cue & { kind: 'show' }, { state, screen, find }: Scene): Shot {
  const seat = find(`seat:${by}`);
  const corner = { x: screen.x + screen.width / 2 - 76, y: screen.y - screen.height / 2 + 190 };
  const rest = find(at ?? 'showcase') ?? (screen.width < 700 ? corner : screen);
  const home = seat ?? rest;
  return {
    kind: 'show',
    content: (
      <>
        <PlayerName state={state} userId={by} />
        {piece}
      </>
    ),
    seconds: 2,
    poses: [pose(home, 0, 0.3, 0), pose(rest, 0.15), pose(rest, 0.82), pose(home, 1, 0.3, 0)],
    rest,
  };
}

/** Undefined when the cue's place is out of view. */
export function shotOf(cue: Cue, scene: Scene): Shot | undefined {
  const { state, screen, find, findBefore } = scene;
  switch (cue.kind) {
    case 'mark':
    case 'drop':
    case 'walk': {
      const place = find(cue.at);
      return place && ring(place, cue.by && PLAYER_MARKS[colorOf(state, cue.by)].fill);
    }
    case 'travel': {
      const [from, to] = [findBefore(cue.from), find(cue.to)];
      if (!from || !to) return undefined;
      const poses = [pose(from, 0), pose(to, 0.8, 0.6), pose(to, 1, 0.4, 0)];
      return { kind: 'travel', content: cue.piece, seconds: 0.75, poses, rest: to };
    }
    case 'show':
      return show(cue, scene);
    case 'gain':
      return gain(cue, scene);
    case 'moment': {
      const rest = { x: screen.x, y: screen.y - screen.height / 5 };
      const content = (
        <>
          <b>{cue.title}</b>
          {cue.detail}
        </>
      );
      return {
        kind: 'moment',
        content,
        seconds: cue.detail ? 2.8 : 1.8,
        poses: hold(rest, 0.8),
        rest,
      };
    }
  }
}
