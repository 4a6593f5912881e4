import { range } from '../../../../src/catalogue/lists';
import { unhandled } from '../../../../src/catalogue/moves';
import type { OwnMove } from '../../../../src/catalogue/terraforming/ownMoves';
import { say } from '../../../../src/catalogue/terraforming/phrases';
import { entriesOf } from '../../../../src/catalogue/terraforming/vocabulary';
import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import { note } from '../../../engine/journal';
import { seatsFrom } from '../../../engine/state';
import { cellOfCard, tagCount, tilesAround } from '../counts';
import { changeProduction, isSheltered, lowestProduction, preyOf, store } from '../holdings';
import { attackNeutral } from '../solo';
import { playerAt, type Task, type Terraforming } from '../state';
import { type Handlers, offer } from './handler';

function against(state: Terraforming, victim: number): TerraformingAction {
  const { userId, username } = playerAt(state, victim);
  return { victimId: userId, victimName: username };
}

function seatOf(state: Terraforming, victim: { userId: string }): number {
  return state.players.findIndex(({ userId }) => userId === victim.userId);
}

function victimsOf(state: Terraforming, { seat, source, step }: Task<'remove'>): number[] {
  const opponents = seatsFrom(state, seat).slice(1);
  switch (step.victims) {
    case undefined:
      return [...opponents, seat];
    case 'opponents':
      return opponents;
    case 'venusians':
      return opponents.filter((other) => tagCount(playerAt(state, other), 'venus') > 0);
    case 'neighbours': {
      const tiles = tilesAround(state, cellOfCard(state, source));
      return opponents.filter((other) => tiles.some(({ owner }) => owner === other));
    }
  }
}

function removals(state: Terraforming, task: Task<'remove'>): TerraformingAction[] {
  const upTo = (most: number, fields: TerraformingAction): TerraformingAction[] =>
    range(most).map((index) =>
      offer('ActionReduceAny', { ...fields, nbResources: most - index, isProd: false }),
    );
  return entriesOf(task.step.goods).flatMap(([thing, count]) =>
    thing === 'animal'
      ? preyOf(state, task, thing).flatMap(({ victim, card }) =>
          upTo(Math.min(count, card.resources ?? 0), {
            ...against(state, victim),
            cardId: card.id,
            cardResources: thing,
          }),
        )
      : victimsOf(state, task)
          .filter((victim) => thing !== 'plant' || !isSheltered(state, victim, task.seat))
          .flatMap((victim) =>
            upTo(Math.min(count, playerAt(state, victim).stock[thing]), {
              ...against(state, victim),
              resources: thing,
            }),
          ),
  );
}

function takeFromCard(
  draft: Terraforming,
  { seat }: Task,
  { victim, card, loss: { count, resource } }: OwnMove<'take' | 'reduceCard'>,
): void {
  const target = seatOf(draft, victim);
  store(draft, target, card, -count);
  const phrase = say('removesFromCard', { amount: [count, resource], victim: victim.userId, card });
  note(draft, seat, phrase, { targets: [target] });
}

function takeFromStock(
  draft: Terraforming,
  { seat, step: { steals } }: Task<'remove'>,
  { victim, loss: { count, resource } }: OwnMove<'reduce'>,
): void {
  const target = seatOf(draft, victim);
  playerAt(draft, target).stock[resource] -= count;
  if (steals) playerAt(draft, seat).stock[resource] += count;
  const phrase = say(steals ? 'steals' : 'removes', {
    amount: [count, resource],
    victim: victim.userId,
  });
  note(draft, seat, phrase, { targets: [target] });
}

export const ATTACKS = {
  take: {
    phase: ({ resource }) => (resource === 'animal' ? 'PREDATOR' : 'FOURMIS'),
    offers: (state, task) =>
      preyOf(state, task, task.step.resource).map(({ victim, card }) =>
        offer('ActionRemoveResource', {
          ...against(state, victim),
          cardId: card.id,
          nbResources: 1,
          cardResources: task.step.resource,
        }),
      ),
    alone: attackNeutral,
    answer: takeFromCard,
  },

  cutProduction: {
    phase: 'REDUCE_ANY',
    offers: (state, { seat, step: { resource, count } }) =>
      seatsFrom(state, seat + 1)
        .filter(
          (victim) =>
            playerAt(state, victim).production[resource] - count >= lowestProduction(resource),
        )
        .map((victim) =>
          offer('ActionReduceAny', {
            ...against(state, victim),
            resources: resource,
            nbResources: count,
            isProd: true,
          }),
        ),
    alone: attackNeutral,
    answer(draft, { seat }, { victim, loss: { count, resource } }) {
      const target = seatOf(draft, victim);
      changeProduction(playerAt(draft, target), resource, -count);
      const phrase = say('cutsProduction', { amount: [count, resource], victim: victim.userId });
      note(draft, seat, phrase, { targets: [target] });
    },
  },

  remove: {
    phase: 'REDUCE_ANY',
    offers(state, task) {
      const offers = removals(state, task);
      const { userId } = playerAt(state, task.seat);
      const isOwn = ({ victimId }: TerraformingAction): boolean => victimId === userId;
      if (offers.every(isOwn)) return [];
      return [
        ...offers.filter((action) => !isOwn(action)),
        ...offers.filter(isOwn),
        offer('ActionReduceAny', { nbResources: 0 }),
      ];
    },
    alone: attackNeutral,
    answer(draft, task, move) {
      switch (move.kind) {
        case 'reduce':
          return takeFromStock(draft, task, move);
        case 'reduceCard':
          return takeFromCard(draft, task, move);
        case 'spare':
          return undefined;
        default:
          return unhandled(move);
      }
    },
  },
} satisfies Partial<Handlers>;
