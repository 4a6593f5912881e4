import { useEffect, useState } from 'react';
import { ServerClock } from './socket/ServerClock';

const TICK_MS = 10_000;

/** The server's time, run on from its last reading, whatever this device takes the date to be. */
export function useServerClock(reading: number): number {
  const [ticked, setTicked] = useState({ reading, now: reading });
  useEffect(() => {
    const clock = new ServerClock();
    const stopFollowing = clock.followPage();
    clock.set(reading);
    const timer = setInterval(() => setTicked({ reading, now: clock.now() }), TICK_MS);
    return () => {
      clearInterval(timer);
      stopFollowing();
    };
  }, [reading]);
  return ticked.reading === reading ? ticked.now : reading;
}
