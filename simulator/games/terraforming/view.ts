import { worded } from '../../../src/catalogue/language/phrasebook';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import type { AwardId, MilestoneId } from '../../../src/catalogue/terraforming/figures';
import { phrasebook } from '../../../src/catalogue/terraforming/phrases';
import type {
  ListedCard,
  TerraformingBoard,
  TerraformingPhase,
  TerraformingState,
} from '../../../src/protocol/terraforming';
import { byUser } from '../../engine/byUser';
import type { View } from '../../engine/rules';
import { type Share, unshared } from '../../engine/sharing';
import { seatsFrom } from '../../engine/state';
import { goalsOf, measureOf } from './goals';
import { phaseOfTask, taskOf } from './interpreter';
import { appraise } from './obstacles';
import { promptOf } from './prompt';
import { lastGenerationOf } from './solo';
import { type Player, playerAt, type Terraforming } from './state';

function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> {
  const changed: Record<string, B> = {};
  for (const key in record) changed[key] = change(record[key] as A);
  return changed;
}

function byId<I extends string, T>(ids: readonly I[], value: (id: I) => T): Record<string, T> {
  const values: Record<string, T> = {};
  for (const id of ids) values[id] = value(id);
  return values;
}

function boardOf(state: Terraforming): TerraformingBoard {
  const userIdOf = (seat: number): string => playerAt(state, seat).userId;
  const { map, venus } = state.options;
  const lastGeneration = lastGenerationOf(state);
  return {
    ...(map !== 'tharsis' && { map }),
    ...(!venus && { withoutVenus: true }),
    ...(lastGeneration && { lastGeneration }),
    generation: state.generation,
    stage: state.stage,
    parameters: state.parameters,
    tiles: mapValues(state.tiles, ({ type, owner }) =>
      owner === undefined ? { type } : { type, owner: userIdOf(owner) },
    ),
    claims: mapValues(state.claims, userIdOf),
    lastCell: state.lastCell,
    colonies: mapValues(state.colonies, userIdOf),
    players: seatsFrom(state, state.first).map((seat) => {
      const { userId, played, rating, stock, production, tags, hand, passed } = playerAt(
        state,
        seat,
      );
      return {
        userId,
        corporation: played[0]?.id,
        rating,
        stock,
        production,
        tags,
        handSize: hand.length,
        passed,
      };
    }),
    actionsTaken: state.actionsTaken,
    milestones: mapValues(state.milestones, userIdOf),
    awards: mapValues(state.awards, userIdOf),
  };
}

/** The phase of whoever has nothing to decide. */
const STAGE_PHASES: Partial<Record<Terraforming['stage'], TerraformingPhase>> = {
  opening: 'END_DRAFT',
  preludes: 'PRELUDE',
  draft: 'DRAFT',
  purchases: 'END_DRAFT',
  government: 'WORLD_GOVERNMENT',
};

const listed = (ids: string[]): ListedCard[] => ids.map((value) => ({ value }));

function listedInPlay({ id, resources, used }: Player['played'][number]): ListedCard {
  const card: ListedCard = { value: id };
  if (resources !== undefined) card.resources = resources;
  if (used) card.used = used;
  return card;
}

/** A hand, with what each card would cost and what stops it, unless the seat's offers say so. */
function handOf(state: Terraforming, seat: number): ListedCard[] {
  const { stage, active, tasks } = state;
  const player = playerAt(state, seat);
  const isOffered =
    (stage === 'actions' && active === seat && tasks.length === 0) ||
    tasks.some((task) => task.seat === seat && task.step.kind === 'playCard');
  if (isOffered || stage === 'opening' || stage === 'greeneries' || stage === 'over')
    return listed(player.hand);
  return player.hand.map((value) => {
    const { cost, reason } = appraise(state, seat, cardOf(value));
    return reason ? { value, cost, ...worded(phrasebook, { reason }) } : { value, cost };
  });
}

type PublicLists = Pick<
  TerraformingState,
  | 'players'
  | 'played'
  | 'objectivesStatus'
  | 'recompensesStatus'
  | 'objectivesPlayerNumbers'
  | 'recompensesPlayerNumbers'
>;

function publicListsOf(state: Terraforming): PublicLists {
  const { players } = state;
  const { milestones, awards } = goalsOf(state);
  const standings = (id: MilestoneId | AwardId): Record<string, number> =>
    byUser(players, (_player, seat) => measureOf(state, seat, id));
  return {
    players: players.map(({ userId, username }) => ({ userId, username })),
    played: byUser(players, ({ played }) => played.map(listedInPlay)),
    objectivesStatus: byId(milestones, (id) => (id in state.milestones ? 'PRIS' : 'OUVERT')),
    recompensesStatus: byId(awards, (id) => (id in state.awards ? 'OUVERT' : 'DISPO')),
    objectivesPlayerNumbers: byId(milestones, standings),
    recompensesPlayerNumbers: byId(awards, standings),
  };
}

/** Decks, hands, drafts, unrevealed choices and what another seat is deciding are secret. */
export function view(
  state: Terraforming,
  viewer: number | null,
  share: Share = unshared,
): View<TerraformingState> {
  const me = viewer === null ? undefined : playerAt(state, viewer);
  const task = taskOf(state, viewer);
  const mine = <T>(list: (player: Player, seat: number) => T[]): Record<string, T[]> =>
    byUser(state.players, (player, seat) => (player === me ? list(player, seat) : []));
  const board = share(boardOf, state);
  const prompt = viewer === null ? undefined : promptOf(state, viewer);
  return {
    state: task ? phaseOfTask(task) : (me?.choosing ?? STAGE_PHASES[state.stage] ?? 'MAIN'),
    hands: mine((_player, seat) => handOf(state, seat)),
    drafted: mine(({ drafted }) => listed(drafted)),
    preludes: mine(({ played, preludes }) => [
      ...played.map(({ id }) => id).filter((id) => cardOf(id).kind === 'prelude'),
      ...preludes,
    ]),
    availableCorpos: mine(({ corporations }) => corporations),
    ...share(publicListsOf, state),
    board: prompt ? { ...board, prompt } : board,
  };
}
