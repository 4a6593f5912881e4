/**
 * For the part of a view that is the same for everyone. Each seat is sent a state in turn, so this
 * works it out, and lets the socket encode it, once. A state is never changed in place.
 */
export function sharedByViewers<S extends object, T>(partOf: (state: S) => T): (state: S) => T {
  let last: { state: S; part: T } | undefined;
  return (state) => {
    if (last?.state !== state) last = { state, part: partOf(state) };
    return last.part;
  };
}
