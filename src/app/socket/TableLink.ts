import type { SeatChoice } from '../../components/frame/Intro/Intro';
import type { Action } from '../../protocol/action';
import { type ColorName, colorName, COLORS } from '../../protocol/colors';
import { isRefusal, type Refusal } from '../../protocol/outcome';
import { ANNOUNCE_DELAY_MS, type Identity } from '../../protocol/socket';
import { type GameState, INTRO, playerOf } from '../../protocol/state';
import { type ClientSocket, sendNow } from './connect';
import { setVisibleTimeout } from './visibleTimeout';

export const GIVE_UP_MS = 3000;

export interface TableSnapshot {
  state?: GameState;
  connection: 'online' | 'reconnecting';
  refusal?: Refusal;
}

/** Why the screen must go: the server closed the socket, the link was lost, or the player left. */
export interface Exit {
  cause: 'closed' | 'lost' | 'left';
  message?: string;
}

export interface TableLinkOptions {
  identity: Omit<Identity, 'color' | 'position'>;
  /** The colours that the game allows. */
  colors: readonly ColorName[];
  connectionCheckMs?: number;
  onChange: (snapshot: TableSnapshot) => void;
  onExit: (exit: Exit) => void;
}

/** The realtime flow of one table, for any game. */
export class TableLink {
  private snapshot: TableSnapshot = { connection: 'online' };
  private wish: SeatChoice = {};
  private turnedAway: Refusal | undefined;
  private announceTimer: ReturnType<typeof setTimeout> | undefined;
  private cancelGivingUp: (() => void) | undefined;

  constructor(
    private readonly socket: ClientSocket,
    private readonly options: TableLinkOptions,
  ) {
    socket.on('connect', () => this.onConnect());
    socket.on('disconnect', () => this.onInterruption());
    socket.on('connect_error', () => this.onInterruption());
    socket.on('state', (state) => {
      if (state?.state !== INTRO || this.snapshot.state === undefined) this.update({ state });
    });
    socket.on('state_intro', (state) => {
      const held = this.snapshot.state;
      if (held === undefined || held?.state === INTRO)
        this.update({ state: { ...state, state: INTRO } });
    });
    if (options.connectionCheckMs) this.giveUpAfter(options.connectionCheckMs);
  }

  act(action: Action): void {
    this.send((socket) => socket.emit('action', action, this.showRefusal));
  }

  chooseSeat(choice: SeatChoice): void {
    this.wish = { ...this.wish, ...choice };
    this.send((socket) =>
      socket.emit('id', this.identity(this.wish), (outcome) => {
        if (isRefusal(outcome)) this.wish = {};
        this.showRefusal(outcome);
      }),
    );
  }

  start(): void {
    this.send((socket) => socket.emit('start', this.showRefusal));
  }

  handOver(userId: string): void {
    this.send((socket) => socket.emit('handover', { userId }, this.showRefusal));
  }

  leave(): void {
    this.send((socket) =>
      socket.emit('leave', { gameId: this.options.identity.gameId }, (outcome) =>
        isRefusal(outcome) ? this.showRefusal(outcome) : this.exit({ cause: 'left' }),
      ),
    );
  }

  close(): void {
    clearTimeout(this.announceTimer);
    this.cancelGivingUp?.();
    this.socket.off().disconnect();
  }

  private readonly showRefusal = (outcome: unknown): void => {
    if (isRefusal(outcome)) this.update({ refusal: { ...outcome } });
  };

  private send(emit: (socket: ClientSocket) => void): void {
    if (this.snapshot.refusal) this.update({ refusal: undefined });
    sendNow(this.socket, emit);
  }

  private update(changes: Partial<TableSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    this.options.onChange(this.snapshot);
  }

  /** What is wished, else what the server already knows, else the first free colour. */
  private identity({ color, position }: SeatChoice): Identity {
    const { identity, colors } = this.options;
    const { state } = this.snapshot;
    const known = state ? playerOf(state, identity.userId) : undefined;
    const taken = state?.takenColor?.map(colorName) ?? [];
    const free = colors.find((name) => !taken.includes(name)) ?? 'red';
    return {
      ...identity,
      color: color ? COLORS[color] : (known?.color ?? COLORS[free]),
      position: position ?? known?.position ?? undefined,
    };
  }

  private onConnect(): void {
    this.cancelGivingUp?.();
    this.cancelGivingUp = undefined;
    this.update({ connection: 'online' });
    this.announceTimer = setTimeout(() => {
      this.socket.emit('id', this.identity(this.wish), (outcome) => {
        this.turnedAway = isRefusal(outcome) ? outcome : undefined;
      });
    }, ANNOUNCE_DELAY_MS);
  }

  private onInterruption(): void {
    clearTimeout(this.announceTimer);
    // socket.io stops trying when it was the server that closed the socket or refused it.
    if (!this.socket.active)
      return this.exit({ cause: 'closed', message: this.turnedAway?.message });
    this.update({ connection: 'reconnecting' });
    this.giveUpAfter(GIVE_UP_MS);
  }

  private giveUpAfter(delayMs: number): void {
    this.cancelGivingUp ??= setVisibleTimeout(() => this.exit({ cause: 'lost' }), delayMs);
  }

  private exit(exit: Exit): void {
    this.close();
    this.options.onExit(exit);
  }
}
