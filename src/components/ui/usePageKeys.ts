import { use, useEffect, useEffectEvent } from 'react';
import { HostContext } from './host';

/** Hears the keys wherever the focus is, but for those meant for the page around the library. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void, capture = false): void {
  const host = use(HostContext);
  const follow = useEffectEvent((event: KeyboardEvent) => {
    const isOurs = (event.target as Element).matches('body, [data-tablee] *');
    if (isOurs && host.isAttending()) onKey(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => follow(event);
    document.addEventListener('keydown', listener, capture);
    return () => document.removeEventListener('keydown', listener, capture);
  }, [capture]);
}
