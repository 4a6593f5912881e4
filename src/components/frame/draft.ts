import { createContext, useContext, useState, useSyncExternalStore } from 'react';

/** Where a half-made selection is kept, so that it survives a reload. */
export interface DraftStore {
  read: (decision: string, name: string) => unknown;
  write: (decision: string, name: string, value: unknown) => void;
  clear: () => void;
}

/** What has been picked so far in one decision, whichever panel, hand or board picked it. */
export interface Selection {
  read: (name: string) => { value: unknown } | undefined;
  write: (name: string, value: unknown) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createSelection(store?: DraftStore, decision = ''): Selection {
  const picks = new Map<string, { value: unknown } | undefined>();
  const listeners = new Set<() => void>();
  return {
    read(name) {
      if (!picks.has(name)) {
        const value = store?.read(decision, name) ?? undefined;
        picks.set(name, value === undefined ? undefined : { value });
      }
      return picks.get(name);
    },
    write(name, value) {
      picks.set(name, { value });
      store?.write(decision, name, value);
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const SelectionContext = createContext<Selection | undefined>(undefined);

/**
 * `useState` for a part of the decision's selection. The value must be JSON. In a `GameScreen`,
 * all that use one `name` share it, and each new decision starts again from `initial`.
 */
export function useDraft<T>(name: string, initial: T): [T, (value: T) => void] {
  const [own] = useState(createSelection);
  const selection = useContext(SelectionContext) ?? own;
  const read = (): ReturnType<Selection['read']> => selection.read(name);
  const pick = useSyncExternalStore(selection.subscribe, read, read);
  const [start, setStart] = useState({ selection, initial });
  if (start.selection !== selection) setStart({ selection, initial });
  const unpicked = start.selection === selection ? start.initial : initial;
  return [pick ? (pick.value as T) : unpicked, (value) => selection.write(name, value)];
}
