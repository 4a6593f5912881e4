import { useEffect, useState } from 'react';

const TICK_MS = 10_000;

/** The server's time, run on from its last reading, whatever this device takes the date to be. */
export function useServerClock(reading: number): number {
  const [elapsed, setElapsed] = useState({ reading, ms: 0 });
  useEffect(() => {
    const receivedAt = Date.now();
    const timer = setInterval(() => setElapsed({ reading, ms: Date.now() - receivedAt }), TICK_MS);
    return () => clearInterval(timer);
  }, [reading]);
  return reading + (elapsed.reading === reading ? elapsed.ms : 0);
}
