import { useEffect, useState } from 'react';
import type * as Gestures from './Swiping';

let fetched: typeof Gestures | undefined;

/** Fetched with the first carousel that is drawn. Its arrows and keys work without them. */
export function useSwiping(): typeof Gestures | undefined {
  const [gestures, setGestures] = useState(fetched);
  useEffect(() => {
    import('./Swiping').then(
      (module) => setGestures((fetched = module)),
      () => undefined,
    );
  }, []);
  return gestures;
}
