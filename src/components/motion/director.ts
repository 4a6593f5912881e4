import type { GameState } from '../../protocol/state';
import type { SoundName } from '../frame/game';
import type { Cue, Spot } from './cues';
import type { Take } from './Overlay';
import { count, countUp, drop, readCounters, walk, walkSeconds } from './pieces';
import { hold, type Scene, shotOf } from './shots';
import { allAt, find, type Place, placeOf } from './spots';

/** A card or a banner that would have to wait longer than this for its turn is stale. */
const LONGEST_WAIT_SECONDS = 4;
const SOUNDS: Partial<Record<Cue['kind'], SoundName>> = {
  drop: 'piece',
  walk: 'piece',
  travel: 'card',
  show: 'card',
  moment: 'fanfare',
};

/** What the screen showed just before a change. */
export interface Snapshot {
  departures: Map<Spot, Place | undefined>;
  counters: Map<HTMLElement, number>;
}

export function snapshotOf(screen: Element, cues: readonly Cue[]): Snapshot {
  const spots = cues.flatMap((cue) => (cue.kind === 'travel' ? [cue.from] : []));
  return {
    departures: new Map(spots.map((spot) => [spot, find(screen, spot)])),
    counters: readCounters(screen),
  };
}

export interface Change {
  screen: HTMLElement;
  state: GameState;
  cues: readonly Cue[];
  snapshot: Snapshot | undefined;
  isFinal: boolean;
  /** Under reduced motion, nothing moves: all that is shown fades in and out. */
  isCalm: boolean;
}

/** Moves the piece itself, and gives the seconds that it takes to arrive. */
function movePiece(cue: Cue, scene: Scene): number {
  const place = (cue.kind === 'drop' || cue.kind === 'walk') && scene.find(cue.at);
  if (place && cue.kind === 'drop') drop(place, cue.delay);
  if (!place || cue.kind !== 'walk') return 0;
  const through = cue.through.flatMap((spot) => scene.find(spot) ?? []);
  if (through.length > 0) walk(place, through, cue.delay);
  return walkSeconds(through.length);
}

/** Plays the changes of one screen. Cards held up and banners take turns, from one change to the next. */
export function createDirector(): (change: Change) => { takes: Take[]; sound?: SoundName } {
  let lastId = 0;
  let centreFreeAt = 0;

  function turnAtCentre(delay: number, seconds: number, mayBeDropped: boolean): number | undefined {
    const now = performance.now() / 1000;
    const wait = Math.max(delay, centreFreeAt - now);
    if (wait > LONGEST_WAIT_SECONDS * (mayBeDropped ? 1 : 2)) return undefined;
    centreFreeAt = now + wait + seconds * 0.9;
    return wait;
  }

  return ({ screen, state, cues, snapshot, isFinal, isCalm }) => {
    if (isFinal) centreFreeAt = 0;
    const scene: Scene = {
      state,
      screen: placeOf(screen),
      find: (spot) => find(screen, spot),
      findBefore: (spot) => snapshot?.departures.get(spot) ?? find(screen, spot),
    };
    const size = Math.max(1, Math.min(scene.screen.width / 1280, scene.screen.height / 800));
    // Every place is measured before any piece leaves it.
    const shots = cues.map((cue) => ({ cue, shot: shotOf(cue, scene) }));
    const takes = shots.flatMap(({ cue, shot }) => {
      if (!shot) return [];
      const wanted = (cue.delay ?? 0) + (isCalm ? 0 : movePiece(cue, scene));
      const isCentral = shot.kind === 'show' || shot.kind === 'moment';
      const delay = isCentral ? turnAtCentre(wanted, shot.seconds, shot.kind === 'show') : wanted;
      if (delay === undefined) return [];
      const poses = isCalm ? hold(shot.rest) : shot.poses;
      return [{ ...shot, poses, delay, id: ++lastId, size: shot.kind === 'ring' ? 1 : size }];
    });
    if (!isCalm) snapshot?.counters.forEach((from, counter) => count(counter, from));
    if (isFinal) countUp(allAt(screen, 'rank'), isCalm);
    const sounds = [...cues.map((cue) => cue.sound), ...cues.map((cue) => SOUNDS[cue.kind])];
    return { takes, sound: isFinal ? 'fanfare' : sounds.find(Boolean) };
  };
}
