import type { DraftStore } from '../components/frame/draft';
import { stored } from './storage';

const saved = stored<{ owner: string; decision: string; values: Record<string, unknown> }>(
  'sessionStorage',
  'tablee.draft',
);

/** Keeps the selection of one decision, for one player at one table, while the tab lives. */
export function draftStore(owner: string): DraftStore {
  function valuesOf(decision: string): Record<string, unknown> {
    const draft = saved.read();
    return draft?.owner === owner && draft.decision === decision ? draft.values : {};
  }
  return {
    read: (decision, name) => valuesOf(decision)[name],
    write: (decision, name, value) =>
      saved.write({ owner, decision, values: { ...valuesOf(decision), [name]: value } }),
    clear: () => saved.write(undefined),
  };
}
