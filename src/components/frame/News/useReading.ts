import { useMemo, useState } from 'react';
import { actionsOf } from '../../../protocol/state';
import type { ViewProps } from '../game';
import { follow, type Reading } from './alerts';

export function useReading({ state, userId }: ViewProps): Reading {
  const { log = [] } = state;
  const decision = useMemo(
    () =>
      actionsOf(state, userId)
        .map((offer) => offer.offerId ?? JSON.stringify(offer))
        .join(),
    [state, userId],
  );
  const [before, setReading] = useState(() => follow(undefined, log, userId, decision));
  const reading = follow(before, log, userId, decision);
  if (reading !== before) setReading(reading);
  return reading;
}
