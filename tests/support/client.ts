import { io } from 'socket.io-client';
import { DEMO_PASSWORD } from '../../simulator/demo/accounts';
import { followStates } from '../../src/protocol/followStates';

/** Calls a simulator's API. */
export async function call(
  url: string,
  method: string,
  path: string,
  { body, token, headers }: { body?: unknown; token?: string; headers?: object } = {},
) {
  const response = await fetch(`${url}/api${path}`, {
    method,
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export async function signIn(url: string, email: string, password = DEMO_PASSWORD) {
  const { status, body } = await call(url, 'POST', '/userinfo/signin', {
    body: { email, password },
  });
  if (status !== 200) throw new Error(`${email} cannot sign in: ${body.code}`);
  return body;
}

export async function createTable(url: string, token: string, table: object): Promise<string> {
  const { status, body } = await call(url, 'POST', '/tables', {
    token,
    body: { gamekey: 'megawatt', seats: 2, seed: 'test', ...table },
  });
  if (status !== 200) throw new Error(`no table: ${body.code}`);
  return body.gameId;
}

/** A socket that keeps everything it receives. */
export class TestClient {
  readonly socket;
  readonly frames = [];
  state;
  private readonly listeners = new Set<() => void>();

  constructor(
    url: string,
    readonly user: { _id: string; username: string; token?: string },
    options = {},
  ) {
    this.socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth: { token: user.token },
      ...options,
    });
    const keep = (event: string, payload: unknown) => {
      this.frames.push({ event, payload });
      if (event.startsWith('state')) this.state = payload;
      for (const listener of this.listeners) listener();
    };
    // A patch is kept as the state that it gives.
    this.socket.onAny((event, payload) => /^(state|patch)$/.test(event) || keep(event, payload));
    followStates(this.socket, (state) => keep('state', state));
    this.socket.on('disconnect', (reason) => keep('disconnect', reason));
    this.socket.on('connect_error', (error) => keep('connect_error', error.message));
  }

  get actions() {
    return this.state?.actions?.[this.user._id] ?? [];
  }

  last(event: string) {
    return this.frames.findLast((frame) => frame.event === event)?.payload;
  }

  /** Resolves to the acknowledgement. */
  send(event: string, ...message: unknown[]) {
    return this.socket.emitWithAck(event, ...message);
  }

  join(gameId: string, identity = {}) {
    return this.send('id', {
      type: 'PLAYER',
      gameId,
      userId: this.user._id,
      username: this.user.username,
      ...identity,
    });
  }

  /** Resolves as soon as a frame makes `condition` true. */
  until<T>(condition: () => T) {
    return new Promise<T>((resolve) => {
      const check = () => {
        const value = condition();
        if (!value) return;
        this.listeners.delete(check);
        resolve(value);
      };
      this.listeners.add(check);
      check();
    });
  }

  /** Plays with a game's bot, to the results or for a number of moves. */
  async playWith(bot, moves = Infinity) {
    for (let played = 0; played < moves; played++) {
      await this.until(
        () => this.state?.results || this.actions.some((action) => action.ok !== false),
      );
      if (this.state.results) return;
      const outcome = await this.send('action', bot(this.state, this.user._id, [1, 2, 3, played]));
      if (!outcome.ok) throw new Error(`refused: ${outcome.message}`);
    }
  }

  close() {
    this.socket.disconnect();
  }
}
