import { wireCard, wireWonder } from '../../../src/catalogue/sevenWonders/wire';
import type {
  City,
  SevenWondersPhase,
  SevenWondersState,
} from '../../../src/protocol/sevenWonders';
import { GAME_OVER } from '../../../src/protocol/state';
import { byUser } from '../../engine/byUser';
import type { View } from '../../engine/rules';
import { type Player, playerAt, type SevenWonders, type Task, taskOf } from './state';

const PHASES: Record<SevenWonders['step'] | Task['kind'], SevenWondersPhase | typeof GAME_OVER> = {
  faces: 'WONDER_FACE_CHOICE',
  draft: 'LEADER_CHOICE',
  recruitment: 'PLAY_LEADER',
  turn: 'MAIN_TURN',
  over: GAME_OVER,
  lastCard: 'MAIN_TURN',
  discardBuild: 'PLAY_FROM_DISCARD',
  recruit: 'PLAY_LEADER',
  bury: 'BURY_LEADER',
  loss: 'REMOVE_GOLD',
};

/** Names each public field, so that one added to a player stays secret. */
function cityOf(player: Player): City {
  const { userId, wonder, face, stages, coins, debt, cards, leaders, buried, tokens } = player;
  return { userId, wonder, face, stages, coins, debt, cards, leaders, buried, tokens };
}

function wirePlayers(state: SevenWonders, me?: Player): SevenWondersState['players'] {
  return byUser(state.players, (player) => ({
    username: player.username,
    wonder: wireWonder(player.wonder),
    wonderFace: player.face,
    wonderFloorBuilt: player.stages,
    leaderToChoose: player === me ? player.leaderHand.map(wireCard) : [],
  }));
}

export function phaseFor(state: SevenWonders, viewer: number | null): string {
  const task = viewer === null ? undefined : taskOf(state, viewer);
  return PHASES[task?.kind ?? state.step];
}

/** Hands, picks, decks and the discard pile are secret. */
export function view(state: SevenWonders, viewer: number | null): View<SevenWondersState> {
  const me = viewer === null ? undefined : playerAt(state, viewer);
  return {
    state: phaseFor(state, viewer),
    players: wirePlayers(state, me),
    board: {
      age: state.age,
      turn: state.turn,
      cities: state.players.map(cityOf),
      discardSize: state.discard.length,
      hand: me?.hand ?? [],
      picked: me?.pick?.id,
      ...(!state.options.leaders && { withoutLeaders: true }),
    },
  };
}
