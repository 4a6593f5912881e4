const loading = new WeakMap<object, Promise<unknown>>();

/** Lets `use` read the promise at once when it has settled. React shows a fallback for 300 ms at least. */
export function readable<T>(promise: Promise<T>): Promise<T> {
  promise.then(
    (value) => Object.assign(promise, { status: 'fulfilled', value }),
    () => undefined,
  );
  return promise;
}

/** Always the same promise for one loader, as React's `use` requires. */
export function fetchOnce<T>(load: () => Promise<T>): Promise<T> {
  if (!loading.has(load)) loading.set(load, readable(load()));
  return loading.get(load) as Promise<T>;
}
