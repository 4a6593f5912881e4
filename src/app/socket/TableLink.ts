import type { SeatChoice } from '../../components/frame/Intro/Intro';
import type { Action } from '../../protocol/action';
import type { ChatDraft, ChatMessage } from '../../protocol/chat';
import { type ColorName, colorName, COLORS } from '../../protocol/colors';
import { followStates } from '../../protocol/followStates';
import { isRefusal, type Outcome, type Refusal } from '../../protocol/outcome';
import type { MyTables } from '../../protocol/pace';
import { type Acknowledge, ANNOUNCE_DELAY_MS, type Identity } from '../../protocol/socket';
import type { OrderRequest } from '../../protocol/standingOrder';
import { type GameState, INTRO, playerOf } from '../../protocol/state';
import { ask, type ClientSocket, sendNow } from './connect';
import { refuseOnLink } from './refusals';
import { ServerClock } from './ServerClock';
import { setVisibleTimeout } from './visibleTimeout';

export const GIVE_UP_MS = 3000;
/** Longer than a busy server waits for its own search. */
export const HINT_WAIT_MS = 25_000;

const CLOSED = refuseOnLink('Closed', 'closed');
const CLOSED_BY_ADMIN = refuseOnLink('Closed', 'closedByAdmin');
const REMOVED = refuseOnLink('Removed', 'removed');
const SEATS_ONLY = refuseOnLink('SeatsOnly', 'seatsOnly');
const LEAVE_UNCONFIRMED = refuseOnLink('Unreachable', 'leaveUnconfirmed');
/** Why the simulator may fail a connection, when the session's own page does not say it. */
const HANDSHAKE_REFUSALS = [
  refuseOnLink('TooManySockets', 'tooManySockets'),
  refuseOnLink('ServerError', 'handshakeFailed'),
];

/** Whether the refusal of an announcement says nothing against the next one. */
function isPassing(refusal: Refusal | undefined): boolean {
  return refusal?.code === 'ServerError' || refusal?.code === 'TooManyMessages';
}

export interface TableSnapshot {
  state?: GameState;
  connection: 'online' | 'reconnecting';
  refusal?: Refusal;
  /** The chat, oldest first. */
  messages?: ChatMessage[];
  /** At a slow table, the player's games. */
  myTables?: MyTables;
}

/** Why the screen must go: the server closed the socket, the link was lost, or the player left. */
export interface Exit {
  cause: 'closed' | 'lost' | 'left';
  reason?: Refusal;
}

export interface TableLinkOptions {
  identity: Omit<Identity, 'color' | 'position'>;
  /** The colours that the game allows. */
  colors: readonly ColorName[];
  connectionCheckMs?: number;
  /** For someone who has no lobby to wait in: a lost link is tried for ever. */
  neverGivesUp?: boolean;
  onChange: (snapshot: TableSnapshot) => void;
  onExit: (exit: Exit) => void;
}

/** The realtime flow of one table, for any game. */
export class TableLink {
  readonly clock = new ServerClock();
  private readonly stopClock = this.clock.followPage();
  private snapshot: TableSnapshot = { connection: 'online' };
  private wish: SeatChoice = {};
  private turnedAway: Refusal | undefined;
  /** Whether a state shows that the last request went through, whatever its answer said. */
  private isFulfilled: ((state: GameState) => boolean) | undefined;
  /** The play that an unanswered `undo` is about. */
  private undoing: { undoId: string | undefined } | undefined;
  private isLeaving = false;
  private isClosed = false;
  private announceTimer: ReturnType<typeof setTimeout> | undefined;
  private cancelGivingUp: (() => void) | undefined;

  constructor(
    private readonly socket: ClientSocket,
    private readonly options: TableLinkOptions,
  ) {
    socket.on('connect', () => this.onConnect());
    socket.on('disconnect', () => this.onInterruption());
    socket.on('connect_error', ({ message }) =>
      this.onInterruption(HANDSHAKE_REFUSALS.find(({ code }) => code === message)),
    );
    followStates(socket, (state) => {
      if (state?.state !== INTRO || this.snapshot.state === undefined) this.show(state);
    });
    socket.on('state_intro', (state) => {
      const held = this.snapshot.state;
      if (held === undefined || held?.state === INTRO) this.show({ ...state, state: INTRO });
    });
    socket.on('chat', (message) => {
      const { messages = [] } = this.snapshot;
      // Each connection brings the earlier ones again.
      if (message.id > (messages.at(-1)?.id ?? 0))
        this.update({ messages: [...messages, message] });
    });
    socket.on('my_tables', (myTables) => this.update({ myTables }));
    document.addEventListener('visibilitychange', this.followVisibility);
    if (options.connectionCheckMs) this.giveUpAfter(options.connectionCheckMs);
  }

  act(action: Action): void {
    this.send((socket) => socket.emit('action', action, this.showRefusal));
  }

  /** Taps that are made before the answer all mean the same play. */
  undo(undoId: string | undefined): void {
    if (this.undoing && this.undoing.undoId === undoId) return;
    const undoing = (this.undoing = { undoId });
    let shown: Refusal | undefined;
    this.forgetLastRequest();
    ask(
      this.socket,
      (acknowledge) => this.socket.emit('undo', { undoId }, acknowledge),
      (outcome) => {
        if (this.undoing === undoing) this.undoing = undefined;
        if (isRefusal(outcome)) this.update({ refusal: (shown = { ...outcome }) });
        // The answer was only late.
        else if (shown && shown === this.snapshot.refusal) this.update({ refusal: undefined });
      },
    );
  }

  hint(): Promise<Action | undefined> {
    this.forgetLastRequest();
    return new Promise((resolve) =>
      ask(
        this.socket,
        (acknowledge) => this.socket.emit('hint', acknowledge),
        (outcome: Outcome & { action?: Action }) => {
          this.showRefusal(outcome);
          resolve(outcome.action);
        },
        HINT_WAIT_MS,
      ),
    );
  }

  order(request: OrderRequest): void {
    this.arrange((socket, acknowledge) => socket.emit('order', request, acknowledge));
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
    this.request(
      (acknowledge) => this.socket.emit('start', acknowledge),
      (state) => state.state !== INTRO,
    );
  }

  handOver(userId: string): void {
    this.request(
      (acknowledge) => this.socket.emit('handover', { userId }, acknowledge),
      (state) => !playerOf(state, userId)?.absent,
    );
  }

  /** For the host's requests, whose effect is the next state. */
  arrange(emit: (socket: ClientSocket, acknowledge: Acknowledge) => void): void {
    this.request(
      (acknowledge) => emit(this.socket, acknowledge),
      () => false,
    );
  }

  noteSharing(): void {
    sendNow(this.socket, (socket) => socket.emit('share'));
  }

  say(draft: ChatDraft, onOutcome: Acknowledge): void {
    ask(this.socket, (acknowledge) => this.socket.emit('chat', draft, acknowledge), onOutcome);
  }

  rematch(onSeated: (gameId: string) => void): void {
    this.arrange((socket, acknowledge) =>
      socket.emit('rematch', (outcome) => {
        acknowledge(outcome);
        if (outcome.gameId) onSeated(outcome.gameId);
      }),
    );
  }

  leave(): void {
    const { gameId } = this.options.identity;
    this.forgetLastRequest();
    this.isLeaving = this.socket.connected;
    ask(
      this.socket,
      (acknowledge) => this.socket.emit('leave', { gameId }, acknowledge),
      (outcome) => {
        // A try whose answer was lost has freed the seat already.
        if (outcome.ok || outcome.code === 'NotSeated') return this.exit({ cause: 'left' });
        this.isLeaving &&= outcome.code === 'Unreachable';
        this.showRefusal(outcome);
      },
    );
  }

  close(): void {
    this.isClosed = true;
    this.stopClock();
    document.removeEventListener('visibilitychange', this.followVisibility);
    clearTimeout(this.announceTimer);
    this.cancelGivingUp?.();
    this.socket.off().disconnect();
  }

  private readonly followVisibility = (): void => {
    const isHidden = document.visibilityState === 'hidden';
    // A state that waited while the phone slept tells an old time. An announcement brings a new one.
    if (!isHidden && this.snapshot.state?.table?.deadlines && !this.isLeaving)
      sendNow(this.socket, (socket) => socket.emit('id', this.identity(this.wish)));
  };

  private readonly showRefusal = (outcome: unknown): void => {
    if (isRefusal(outcome)) this.update({ refusal: { ...outcome } });
  };

  private send(emit: (socket: ClientSocket) => void): void {
    this.forgetLastRequest();
    sendNow(this.socket, emit);
  }

  private request(
    emit: (acknowledge: Acknowledge) => void,
    isFulfilled: (state: GameState) => boolean,
  ): void {
    this.forgetLastRequest();
    this.isFulfilled = isFulfilled;
    ask(this.socket, emit, (outcome) => {
      if (this.isFulfilled === isFulfilled) this.showRefusal(outcome);
    });
  }

  private forgetLastRequest(): void {
    this.isFulfilled = undefined;
    this.isLeaving = false;
    if (this.snapshot.refusal) this.update({ refusal: undefined });
  }

  private show(state: GameState): void {
    if (state?.table?.closed && !this.isLeaving)
      return this.exit({ cause: 'closed', reason: state.table.byAdmin ? CLOSED_BY_ADMIN : CLOSED });
    if (state?.table?.removed) return this.exit({ cause: 'closed', reason: REMOVED });
    if (state?.table?.seatsOnly) return this.exit({ cause: 'closed', reason: SEATS_ONLY });
    if (state && this.isFulfilled?.(state)) this.forgetLastRequest();
    if (state?.table?.now !== undefined) this.clock.set(state.table.now);
    this.update({ state });
  }

  private update(changes: Partial<TableSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    if (!this.isClosed) this.options.onChange(this.snapshot);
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
    // An announcement would seat again someone who may just have left.
    if (this.isLeaving) this.leave();
    else this.announceSoon();
  }

  private announceSoon(): void {
    this.announceTimer = setTimeout(() => {
      this.socket.emit('id', this.identity(this.wish), (outcome) => {
        if (isPassing(this.turnedAway)) this.update({ refusal: undefined });
        this.turnedAway = isRefusal(outcome) ? outcome : undefined;
        if (!isPassing(this.turnedAway)) return;
        this.showRefusal(outcome);
        this.announceSoon();
      });
    }, ANNOUNCE_DELAY_MS);
  }

  private onInterruption(reason?: Refusal): void {
    clearTimeout(this.announceTimer);
    // socket.io stops trying when it was the server that closed the socket or refused it.
    if (!this.socket.active)
      return this.exit({ cause: 'closed', reason: reason ?? this.turnedAway });
    this.update({ connection: 'reconnecting' });
    this.giveUpAfter(GIVE_UP_MS);
  }

  private giveUpAfter(delayMs: number): void {
    if (this.options.neverGivesUp && !this.isLeaving) return;
    this.cancelGivingUp ??= setVisibleTimeout(
      () =>
        this.exit(
          this.isLeaving ? { cause: 'left', reason: LEAVE_UNCONFIRMED } : { cause: 'lost' },
        ),
      delayMs,
    );
  }

  private exit(exit: Exit): void {
    if (this.isClosed) return;
    this.close();
    this.options.onExit(exit);
  }
}
