import * as v from 'valibot';
import { GAMES } from '../../src/catalogue/games';
import type { Action } from '../../src/protocol/action';
import type { GameKey } from '../../src/protocol/games';
import { isRefusal, type Refusal } from '../../src/protocol/outcome';
import { type NewTable, newTableSchema } from '../../src/protocol/rest';
import { type GameState, INTRO } from '../../src/protocol/state';
import { addAccount } from '../accounts/newAccount';
import { DEMO_PASSWORD } from '../demo/accounts';
import { randomBot } from '../engine/custom/randomBot';
import { parseRecording, readRecording } from '../recordings/files';
import type { Simulator } from '../simulator';
import { type Account, Player } from './Player';

/** A new game, as `POST /api/tables` takes it. By default, at the fewest seats and with the seed `test`. */
export type SeededTable = Pick<NewTable, 'gamekey'> & Partial<Omit<NewTable, 'start' | 'monitor'>>;

export interface RecordedTable {
  /** A moment, which stays put, or a recording, which replays. Either its file or its JSON. */
  moment: string | object;
}

export interface TestTable {
  gameId: string;
  /** The table's page, for a browser test. */
  url: string;
  /** Seats the next of `joueur1`, `joueur2`… at the next position. Their password is `tablee-demo`. */
  sit: <W extends GameState = GameState, A extends Action = Action>() => Promise<Player<W, A>>;
  /** Gives the free seats to bots, and resolves once each player has the first state. */
  start: () => Promise<void>;
}

function accepted<T extends object>(what: string, outcome: T | Refusal): T {
  if (isRefusal(outcome)) throw new Error(`${what} was refused: ${outcome.message}`);
  return outcome as T;
}

interface Opened {
  gamekey: GameKey;
  gameId: string;
  invite?: string;
  /** Seated already, and waiting for their socket. */
  host?: Account;
}

/** Opens a simulator's tables, and gives each of their players an account that is at no other. */
export class TestTables {
  private readonly players: Pick<Player, 'disconnect'>[] = [];
  private accounts = 0;

  constructor(
    private readonly simulator: Simulator,
    private readonly timeoutMs: number,
  ) {}

  async open(wanted: SeededTable | RecordedTable): Promise<TestTable> {
    const { url, host } = this.simulator;
    const opened = 'moment' in wanted ? this.openRecorded(wanted) : await this.openSeeded(wanted);
    const { gamekey, gameId, invite } = opened;
    const bot = host.games.get(gamekey)?.bot ?? randomBot();
    const seated: Pick<Player, 'send' | 'waitFor'>[] = [];
    let positions = 0;
    return {
      gameId,
      url: `${url}/${gamekey}/${gameId}`,
      sit: async <W extends GameState, A extends Action>() => {
        const position = positions++;
        const account = (position === 0 && opened.host) || (await this.nextAccount());
        const player = new Player<W, A>({ url, gameId, account, bot, timeoutMs: this.timeoutMs });
        this.players.push(player);
        accepted('the seat', await player.send('id', { type: 'PLAYER', gameId, invite, position }));
        await player.waitFor(() => true, 'a first state');
        seated[position] = player;
        return player;
      },
      async start() {
        const [first] = seated;
        if (!first) throw new Error('seat a player before the start');
        // A replay starts by itself.
        if (opened.host) accepted('the start', await first.send('start'));
        await Promise.all(
          seated.map((player) => player.waitFor(({ state }) => state !== INTRO, 'the start')),
        );
      },
    };
  }

  close(): void {
    for (const player of this.players) player.disconnect();
  }

  private openRecorded({ moment }: RecordedTable): Opened {
    const recording =
      typeof moment === 'string'
        ? readRecording(moment)
        : parseRecording(Buffer.from(JSON.stringify(moment)));
    return { gamekey: recording.gamekey, gameId: this.simulator.host.openReplay(recording) };
  }

  private async openSeeded(wanted: SeededTable): Promise<Opened> {
    const { games } = this.simulator.host;
    const gamekey = games.get(wanted.gamekey)?.key;
    if (!gamekey)
      throw new Error(
        `the simulator serves ${[...games.keys()].join(', ')}, and not "${wanted.gamekey}"`,
      );
    const host = await this.nextAccount();
    const table = v.parse(newTableSchema, {
      seats: GAMES[gamekey].minSeats,
      seed: 'test',
      ...wanted,
    });
    const { userId, username } = host;
    return {
      gamekey,
      host,
      ...accepted('the table', this.simulator.host.create({ userId, username }, table)),
    };
  }

  private async nextAccount(): Promise<Account> {
    const { store } = this.simulator;
    const username = `joueur${++this.accounts}`;
    const applicant = {
      username,
      email: `${username}@tablee.example`,
      password: DEMO_PASSWORD,
      canPlay7wonders: true,
    };
    const { _id: userId } =
      store.users.byName(username) ??
      accepted(username, await addAccount(store, applicant, (user) => user));
    return { userId, username, token: store.tokens.issue(userId, 'session') };
  }
}
