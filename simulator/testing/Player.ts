import { EventEmitter, once } from 'node:events';
import { io, type Socket } from 'socket.io-client';
import { type Action, isAllowed, kindOf } from '../../src/protocol/action';
import type { Outcome } from '../../src/protocol/outcome';
import { actionsOf, GAME_OVER, type GameState } from '../../src/protocol/state';
import { createRandom } from '../engine/random';
import type { Bot } from '../engine/rules';

export interface Account {
  userId: string;
  username: string;
  token: string;
}

/** A kind of action, or a test that picks the offer. */
export type OfferChoice<A extends Action> = string | ((offer: A) => unknown);

export interface Seating {
  url: string;
  gameId: string;
  account: Account;
  /** How long a wait may last before it fails. */
  timeoutMs: number;
  /** Plays when no script is given. */
  bot: Bot;
}

/** A person at a table, over a real socket. `W` is the game's view and `A` its action. */
export class Player<W extends GameState = GameState, A extends Action = Action> {
  readonly userId: string;
  readonly username: string;
  readonly token: string;
  /** Every state received, oldest first. */
  readonly states: W[] = [];
  private readonly socket: Socket;
  private readonly news = new EventEmitter().setMaxListeners(0);
  private ending: string | undefined;

  constructor(private readonly seating: Seating) {
    const { url, gameId, account } = seating;
    ({ userId: this.userId, username: this.username, token: this.token } = account);
    this.socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth: { token: account.token },
      query: { table: gameId },
    });
    for (const event of ['state', 'state_intro'])
      this.socket.on(event, (state: W) => {
        this.states.push(state);
        this.news.emit('change');
      });
    for (const event of ['disconnect', 'connect_error'])
      this.socket.on(event, (reason: unknown) => {
        this.ending = String(reason);
        this.news.emit('change');
      });
  }

  /** The last one received. */
  get state(): W {
    const state = this.states.at(-1);
    if (!state) throw new Error(`${this.username} has been sent no state`);
    return state;
  }

  /** What the player may choose now. */
  get offers(): A[] {
    return actionsOf<Action>(this.state, this.userId).filter(isAllowed) as A[];
  }

  /** Sends any socket event, and resolves to its acknowledgement. */
  send(event: string, ...message: unknown[]): Promise<Outcome> {
    return this.socket.timeout(this.seating.timeoutMs).emitWithAck(event, ...message);
  }

  /** Resolves to the current state if it fits, or else to the first that does. */
  async waitFor(fits: (state: W) => unknown, what = 'a state that fits'): Promise<W> {
    const signal = AbortSignal.timeout(this.seating.timeoutMs);
    // Several states can come at once, and a phase that bots play through must not be missed.
    for (let read = Math.max(0, this.states.length - 1); ;) {
      const found = this.states.slice(read).find(fits);
      if (found) return found;
      read = this.states.length;
      const last = this.states.at(-1);
      const cause =
        this.ending ??
        (last?.table?.halted && 'its rules failed') ??
        (signal.aborted && `${this.seating.timeoutMs} ms passed`);
      if (cause)
        throw new Error(
          `${this.username} waited for ${what}, and is in ${last?.state ?? 'no phase'}: ${cause}`,
        );
      await once(this.news, 'change', { signal }).catch(() => undefined);
    }
  }

  waitForPhase(phase: string): Promise<W> {
    return this.waitFor(({ state }) => state === phase, `the phase ${phase}`);
  }

  /** Waits for the player's turn, then sends the first offer that fits, with these inputs. */
  async play(choice: OfferChoice<A> = () => true, inputs?: Partial<A>): Promise<Outcome> {
    await this.waitFor(() => this.offers.length > 0, 'their turn');
    const offer = this.offers.find((one) =>
      typeof choice === 'string' ? kindOf(one) === choice : choice(one),
    );
    if (!offer)
      throw new Error(
        `${this.username} is not offered ${choice}, only ${JSON.stringify(this.offers)}`,
      );
    return this.act({ ...offer, ...inputs });
  }

  /** Plays each turn by `script`, or as the easy bot, until the player is in a phase. A refusal rejects. */
  async playUntil(phase = GAME_OVER, script?: Bot<W, A>): Promise<W> {
    const choose = script ?? this.seating.bot;
    const random = createRandom(this.username);
    for (;;) {
      await this.waitFor(
        () => [phase, GAME_OVER].includes(this.state.state) || this.offers.length > 0,
        'their turn',
      );
      const { state } = this;
      if (state.state === phase) return state;
      if (state.state === GAME_OVER)
        throw new Error(`the game ended before ${this.username} was in ${phase}`);
      const action = choose(state, this.userId, random);
      const outcome = await this.act(action);
      if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.message}`);
    }
  }

  /** Closes the socket, and keeps the seat. */
  disconnect(): void {
    this.socket.disconnect();
  }

  /** Once a move is accepted, `state` is one that follows it. */
  private async act(action: Action): Promise<Outcome> {
    const before = this.state;
    const outcome = await this.send('action', action);
    if (outcome.ok) await this.waitFor((state) => state !== before, 'the outcome of their move');
    return outcome;
  }
}
