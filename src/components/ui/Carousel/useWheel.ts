import type { WheelGesturesPlugin } from 'embla-carousel-wheel-gestures';
import { useEffect, useState } from 'react';
import { useMediaQuery } from '../useMediaQuery';

let fetched: typeof WheelGesturesPlugin | undefined;

/** Embla's wheel plug-in, which a phone has no use for, and so never fetches. */
export function useWheel(): ReturnType<typeof WheelGesturesPlugin>[] {
  const hasWheel = useMediaQuery('(any-pointer: fine)');
  const [plugin, setPlugin] = useState(() => fetched);
  useEffect(() => {
    if (!hasWheel || plugin) return;
    import('embla-carousel-wheel-gestures').then(
      (module) => setPlugin(() => (fetched = module.WheelGesturesPlugin)),
      // The arrows and the mouse still turn it.
      () => undefined,
    );
  }, [hasWheel, plugin]);
  return plugin ? [plugin()] : [];
}
