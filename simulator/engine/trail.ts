import type { Action } from '../../src/protocol/action';
import { isEqual } from '../../src/protocol/patch';
import type { Rules, UndoRules } from './rules';
import type { GameCore } from './state';

/** A `proxy` decides in a person's name: their standing order, or a bot once their time is out. */
export type Mover = 'person' | 'bot' | 'proxy';

/** Why a play can no longer be taken back. */
export type Bar = 'shown' | 'overtaken' | 'playedFor' | 'allChosen';

export interface Play {
  seat: number;
  /** How many moves the match had when the play began. */
  from: number;
  /** A choice in a simultaneous turn, which the others' choices leave open. */
  isSecret?: true;
}

/** What can be taken back. It holds no state of the game: the stored moves have those. */
export interface Trail {
  /** Oldest first. */
  plays: Play[];
  /** By seat: what stands before its oldest play. */
  bars: Record<number, Bar>;
}

export interface Step {
  seat: number;
  by: Mover;
  action: Action;
  before: GameCore;
  after: GameCore;
  /** How many moves the match had before this one. */
  from: number;
}

function shows(undo: UndoRules, { before, after }: Step, seat: number): boolean {
  return (
    !isEqual(before.random, after.random) ||
    !isEqual(undo.hiddenFrom(before, seat), undo.hiddenFrom(after, seat))
  );
}

/** The trail after a move. A game of bots alone never has one. */
export function trailAfter(rules: Rules, trail: Trail | undefined, step: Step): Trail | undefined {
  const { undo } = rules;
  const { seat, by, before, after } = step;
  if (!undo || (by === 'bot' && !trail?.plays.length)) return trail;
  if (rules.results(after)) return undefined;
  const isShown = shows(undo, step, seat);
  const choices = undo.secretChoices;
  const isSecret = !isShown && choices?.areOpen(before) && choices.areOpen(after);

  const barTo = (play: Play): Bar | undefined => {
    if (play.seat === seat && by !== 'person') return 'playedFor';
    if (play.isSecret) return isSecret ? undefined : 'allChosen';
    if (play.seat === seat) return isShown ? 'shown' : undefined;
    if (by !== 'bot') return 'overtaken';
    return shows(undo, step, play.seat) ? 'shown' : undefined;
  };
  const bars = { ...trail?.bars };
  const plays: Play[] = [];
  for (const play of trail?.plays ?? []) {
    const bar = barTo(play);
    if (bar) bars[play.seat] = bar;
    else plays.push(play);
  }

  if (by === 'bot') return { plays, bars };
  if (by === 'proxy') bars[seat] = 'playedFor';
  else if (isShown) bars[seat] = 'shown';
  else if (undo.cancelsPlay?.(step.action)) plays.pop();
  else if (!undo.continuesPlay?.(before, seat))
    plays.push({ seat, from: step.from, ...(isSecret && { isSecret }) });
  return { plays, bars };
}
