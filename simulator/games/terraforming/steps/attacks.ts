import { range } from '../../../../src/catalogue/lists';
import { cardName } from '../../../../src/catalogue/terraforming/cards';
import { entriesOf, RESOURCES } from '../../../../src/catalogue/terraforming/vocabulary';
import { quantity } from '../../../../src/catalogue/terraforming/words';
import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import { note, say } from '../../../engine/journal';
import { cellOfCard, tagCount, tilesAround } from '../counts';
import { changeProduction, isSheltered, lowestProduction, preyOf, store } from '../holdings';
import { playerAt, seatsFrom, type Task, type Terraforming } from '../state';
import { type Handlers, offer } from './handler';

function against(state: Terraforming, victim: number): TerraformingAction {
  const { userId, username } = playerAt(state, victim);
  return { victimId: userId, victimName: username };
}

function victimOf(state: Terraforming, { victimId }: TerraformingAction): number {
  return state.players.findIndex(({ userId }) => userId === victimId);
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

function takeFromCard(draft: Terraforming, { seat }: Task, action: TerraformingAction): void {
  const { cardId, cardResources, nbResources = 0, victimName = '' } = action;
  const victim = victimOf(draft, action);
  store(draft, victim, cardId, -nbResources);
  note(
    draft,
    seat,
    say`retire ${quantity(nbResources, cardResources)} à ${victimName}, sur ${cardName(cardId)}`,
    { targets: [victim] },
  );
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
    answer(draft, { seat, step: { resource, count } }, action) {
      const victim = victimOf(draft, action);
      changeProduction(playerAt(draft, victim), resource, -count);
      note(
        draft,
        seat,
        say`retire ${`${quantity(count, resource)} de production`} à ${action.victimName ?? ''}`,
        { targets: [victim] },
      );
    },
  },

  remove: {
    phase: 'REDUCE_ANY',
    offers(state, task) {
      const offers = removals(state, task);
      const isOwn = (action: TerraformingAction): boolean => victimOf(state, action) === task.seat;
      if (offers.every(isOwn)) return [];
      return [
        ...offers.filter((action) => !isOwn(action)),
        ...offers.filter(isOwn),
        offer('ActionReduceAny', { nbResources: 0 }),
      ];
    },
    answer(draft, task, action) {
      const { nbResources = 0, victimName = '' } = action;
      if (action.cardId !== undefined) return takeFromCard(draft, task, action);
      const resource = RESOURCES.find((name) => name === action.resources);
      if (!resource) return undefined;
      const victim = victimOf(draft, action);
      playerAt(draft, victim).stock[resource] -= nbResources;
      if (task.step.steals) playerAt(draft, task.seat).stock[resource] += nbResources;
      const verb = task.step.steals ? 'vole ' : 'retire ';
      return note(draft, task.seat, [verb, quantity(nbResources, resource), ' à ', victimName], {
        targets: [victim],
      });
    },
  },
} satisfies Partial<Handlers>;
