import { cardOf } from '../../../src/catalogue/terraforming/cards';
import type { Card, Happening, Trigger } from '../../../src/catalogue/terraforming/vocabulary';
import { seatsFrom } from '../../engine/state';
import { playerAt, type Task, type Terraforming } from './state';

/** What the cards in play do when a seat, or with null nobody, makes something happen, or plays a card's tags. */
export function reactionsTo(
  state: Terraforming,
  actor: number | null,
  happenings: Happening[],
  played?: Card,
): Task[] {
  const firings = ({ on }: Trigger): number =>
    Array.isArray(on)
      ? (played?.tags.filter((tag) => on.includes(tag)).length ?? 0)
      : Number(happenings.includes(on));
  const tasks: Task[] = [];
  for (const seat of seatsFrom(state, actor ?? state.first)) {
    for (const { id } of playerAt(state, seat).played) {
      for (const trigger of cardOf(id).triggers ?? []) {
        if (seat !== actor && !trigger.anyone) continue;
        for (let left = firings(trigger); left > 0; left--) {
          tasks.push(
            ...trigger.effects.map((step) => ({
              seat,
              step,
              source: id,
              ...(played && { cause: played.id }),
            })),
          );
        }
      }
    }
  }
  return tasks;
}

export function announce(
  draft: Terraforming,
  actor: number | null,
  ...happenings: Happening[]
): void {
  draft.tasks.unshift(...reactionsTo(draft, actor, happenings));
}
