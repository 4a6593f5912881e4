import type { Clock } from '../Clock';

/** Stands for whoever shows a television's table. No user has this id. */
export const TELEVISION = 'television';

const HERE = Symbol('here');

type Cancel = () => void;

/**
 * Who is connected to which table, and who has been gone for long. It outlives a table's stay in
 * memory, and holds only those who are here or have just left: anyone else is absent.
 */
export class Presence {
  private readonly known = new Map<string, typeof HERE | Cancel>();
  /** Time for which the server was down is held against nobody. */
  private hasJustStarted = true;
  private cancelStart: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly absenceMs: number,
    private readonly onAbsence: (gameId: string) => void,
  ) {}

  /** Gives everyone the time to come back, then calls back. */
  start(onTimeUp: () => void): void {
    this.cancelStart = this.clock.after(this.absenceMs, () => {
      this.hasJustStarted = false;
      onTimeUp();
    });
  }

  isHere(gameId: string, userId: string): boolean {
    return this.known.get(`${gameId} ${userId}`) === HERE;
  }

  isAbsent(gameId: string, userId: string): boolean {
    return !this.hasJustStarted && !this.known.has(`${gameId} ${userId}`);
  }

  arrive(gameId: string, userId: string): void {
    this.set(`${gameId} ${userId}`, HERE);
  }

  depart(gameId: string, userId: string): void {
    const key = `${gameId} ${userId}`;
    const cancel = this.clock.after(this.absenceMs, () => {
      this.known.delete(key);
      this.onAbsence(gameId);
    });
    this.set(key, cancel);
  }

  stop(): void {
    this.cancelStart?.();
    for (const key of this.known.keys()) this.set(key, HERE);
  }

  private set(key: string, value: typeof HERE | Cancel): void {
    const former = this.known.get(key);
    if (former !== HERE) former?.();
    this.known.set(key, value);
  }
}
