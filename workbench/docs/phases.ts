import type { IndexEntry, IndexInput } from 'storybook/internal/types';

const TAG = 'phase:';

function phasesOf({ tags = [] }: { tags?: string[] }): string[] {
  return tags.filter((tag) => tag.startsWith(TAG)).map((tag) => tag.slice(TAG.length));
}

/** Storybook searches names, not tags: a file's first story of each phase is named with it. */
export function namedWithPhases(entries: IndexInput[]): IndexInput[] {
  const named = new Set<string>();
  return entries.map((entry) => {
    const phases = phasesOf(entry).filter((phase) => !named.has(phase));
    phases.forEach((phase) => named.add(phase));
    return phases.length > 0 ? { ...entry, name: [entry.name, ...phases].join(' · ') } : entry;
  });
}

/** An area's stories of a phase, by the title of their file, under the names that they were given. */
export function storiesOf(
  index: IndexEntry[],
  area: string,
  phase: string,
): Map<string, { id: string; name: string }[]> {
  const byTitle = new Map<string, { id: string; name: string }[]>();
  for (const { id, name, title, ...entry } of index) {
    if (entry.type !== 'story' || !title.startsWith(`${area}/`)) continue;
    if (!phasesOf(entry).includes(phase)) continue;
    const story = { id, name: name.replace(/( · [A-Z_\d]+)+$/, '') };
    byTitle.set(title, [...(byTitle.get(title) ?? []), story]);
  }
  return byTitle;
}
