const loading = new WeakMap<object, Promise<unknown>>();

/** Always the same promise for one loader, as React's `use` requires. */
export function fetchOnce<T>(load: () => Promise<T>): Promise<T> {
  if (!loading.has(load)) loading.set(load, load());
  return loading.get(load) as Promise<T>;
}
