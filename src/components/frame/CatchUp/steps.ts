import { type Recording, statesOf } from '../../../protocol/recording';
import type { GameState, LogEntry } from '../../../protocol/state';

/** The states of a recording's first viewer, with nothing offered: they are only looked at. */
export function pastStates<S extends GameState>(recording: Recording): S[] {
  return statesOf(recording, 0).flatMap((state) => (state ? [{ ...state, actions: {} } as S] : []));
}

/** Each journal entry that came after the first state, with the step that brought it. */
export function entriesByStep(states: GameState[]): { step: number; entry: LogEntry }[] {
  const told = new Set<number>();
  return states.flatMap(({ log = [] }, step) => {
    const fresh = log.filter(({ id }) => !told.has(id));
    for (const { id } of fresh) told.add(id);
    return step === 0 ? [] : fresh.map((entry) => ({ step, entry }));
  });
}
