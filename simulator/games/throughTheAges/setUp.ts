import { withDefaults } from '../../../src/catalogue/options';
import { EVENT_COUNT, forPlayers, SLOT_COSTS } from '../../../src/catalogue/throughTheAges/figures';
import { OPTIONS } from '../../../src/catalogue/throughTheAges/options/schema';
import type { TableOptions } from '../../../src/protocol/options';
import { nextInteger, type Random } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import { newPlayer } from './civilisation/founding';
import { changeDecks } from './decks';
import { runTasks } from './interpreter';
import { type Ages, playerAt, seatsInPlay } from './state';
import { beginTurn } from './steps/turn';

export function setUp(players: PlayerIdentity[], random: Random, options?: TableOptions): Ages {
  const first = nextInteger(random, players.length);
  const game: Ages = {
    options: withDefaults(OPTIONS, options),
    players: players.map(newPlayer),
    random,
    journal: [],
    tasks: [],
    round: 1,
    age: 0,
    first,
    active: first,
    turn: { taken: [], used: [] },
    row: [],
    civilDeck: [],
    militaryDeck: [],
    discards: [],
    boxed: [],
    gone: [],
    dealtFor: [],
    currentEvents: [],
    futureEvents: [],
    commonTactics: [],
    pacts: [],
    wars: [],
  };
  changeDecks(game);
  game.row = game.civilDeck.splice(-SLOT_COSTS.length);
  game.currentEvents = game.militaryDeck
    .splice(-forPlayers(EVENT_COUNT, players.length))
    .map((card) => ({ card }));
  game.boxed = game.militaryDeck.splice(0);
  seatsInPlay(game).forEach((seat, order) => {
    playerAt(game, seat).actions = { civilActions: order + 1, militaryActions: 0 };
  });
  beginTurn(game, first);
  runTasks(game);
  return game;
}
