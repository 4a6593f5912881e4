import { use, useEffect, useEffectEvent, useState } from 'react';
import { isEqual } from '../../../protocol/patch';
import { HostContext } from '../../ui/host';
import { type Box, nameOf, reveal, type Target, visibleBox } from './controls';
import { watchScreen } from './watchScreen';

interface Sight {
  /** Undefined while the player has scrolled away from it. */
  box: Box | undefined;
  name: string;
  times: number;
  /** It answers a question that is written just above it. */
  isAnswer: boolean;
}

/**
 * Follows the element that `find` gives, which it marks with `attribute` and brings into view once.
 * It looks afresh when `key` changes.
 */
export function useTarget(
  find: () => Target | undefined,
  key: string,
  attribute: string,
): Sight | undefined {
  const [sight, setSight] = useState<Sight>();
  const host = use(HostContext);
  const findNow = useEffectEvent(find);

  useEffect(() => {
    let marked: Element | undefined;
    const stop = watchScreen(() => {
      const target = findNow();
      if (target?.element !== marked) {
        marked?.removeAttribute(attribute);
        marked = target?.element;
        marked?.setAttribute(attribute, '');
        if (marked) reveal(host, marked);
      }
      const seen = target && {
        box: visibleBox(target.element),
        name: nameOf(target.element),
        times: target.times,
        isAnswer: target.element.closest('[data-beside]') !== null,
      };
      setSight((last) => (isEqual(last, seen) ? last : seen));
    });
    return () => {
      stop();
      marked?.removeAttribute(attribute);
    };
  }, [host, key, attribute]);

  return sight;
}
