import { GAME_KEYS, PROTOCOLS } from '../../src/protocol/games';
import {
  createRecorder,
  type Recording,
  type Step,
  type Viewer,
} from '../../src/protocol/recording';
import { type GameState, INTRO } from '../../src/protocol/state';

const SECRET_FIELD =
  /^(auth|authorization|cookie|(access|auth|refresh|session|verify)?_?token)$|password/i;
/** A shorter password could be a piece of any word, and is removed only where it stands alone. */
const SHORTEST_EMBEDDED_SECRET = 8;

/** Learns tokens and passwords as they go by, and takes them out of what is recorded. */
export class Secrets {
  private readonly known = new Set<string>();

  learnFrom(value: unknown): void {
    JSON.stringify(value, (field, child: unknown) => {
      if (SECRET_FIELD.test(field) && typeof child === 'string' && child !== '')
        this.known.add(child);
      return child;
    });
  }

  removeFrom<T>(value: T): T {
    const clean = (text: string): string =>
      [...this.known].reduce(
        (left, secret) =>
          left === secret || secret.length >= SHORTEST_EMBEDDED_SECRET
            ? left.replaceAll(secret, '[removed]')
            : left,
        text,
      );
    return JSON.parse(JSON.stringify(value), (field, child: unknown) => {
      if (SECRET_FIELD.test(field)) return undefined;
      return typeof child === 'string' ? clean(child) : child;
    }) as T;
  }
}

/** What one seat received and sent at one table. */
export class Capture {
  viewer: Viewer | undefined;
  private readonly frames: { state: GameState; action?: NonNullable<Step['sent']>['action'] }[] =
    [];
  private unanswered: NonNullable<Step['sent']>['action'] | undefined;

  constructor(private readonly secrets: Secrets) {}

  get isEmpty(): boolean {
    return this.frames.length === 0 || this.viewer === undefined;
  }

  send(action: unknown): void {
    if (typeof action === 'object' && action !== null)
      this.unanswered = this.secrets.removeFrom({ ...action });
  }

  /** The server refused the last action, so no state will come of it. */
  retract(): void {
    this.unanswered = undefined;
  }

  receive(state: GameState): void {
    // As in the app, an intro never replaces a game under way.
    if (state.state === INTRO && (this.frames.at(-1)?.state.state ?? INTRO) !== INTRO) return;
    this.frames.push({ state: this.secrets.removeFrom(state), action: this.unanswered });
    this.unanswered = undefined;
  }

  /** The game that the phases seen so far belong to, when there is only one. */
  guessGame(): string | undefined {
    const seen = this.frames.map(({ state }) => state.state);
    const candidates = GAME_KEYS.filter((key) =>
      PROTOCOLS[key].phases.some((phase) => seen.includes(phase)),
    );
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  toRecording(gamekey: string): Recording {
    const { recording, add } = createRecorder({
      gamekey,
      source: { kind: 'server' },
      viewers: this.viewer ? [this.viewer] : [],
    });
    for (const { state, action } of this.frames) add([state], action && { viewer: 0, action });
    return recording;
  }
}
