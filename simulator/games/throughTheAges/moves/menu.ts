/** What a player may do in the action phase. */
import { occurrences } from '../../../../src/catalogue/lists';
import { cardsAmong } from '../../../../src/catalogue/throughTheAges/cards';
import { COPY_TACTIC_ACTIONS } from '../../../../src/catalogue/throughTheAges/figures';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { ActionCard, Grant } from '../../../../src/catalogue/throughTheAges/vocabulary';
import { type Estate, estateOf } from '../civilisation/estate';
import type { Ages, Turn } from '../state';
import { abilityOptions, grantedOptions } from './abilities';
import { actionFor, deedOptions } from './deeds';
import { type ActionMove, type ActionOption, billed, type Option } from './option';
import { rowFor } from './taking';

const EVERYDAY: Grant = { deeds: ['grow', 'build', 'upgrade', 'develop', 'stage'] };
const ONE_ACTION = { civilActions: 1 };

function leaderOptions({ player, traits }: Estate): ActionOption[] {
  const tombs = traits.leavesFace ? player.wonders : [];
  return cardsAmong(player.civilHand, 'leader').flatMap(({ id: card }) => [
    billed(player, { kind: 'lead', card }, ONE_ACTION),
    ...tombs.map((wonder) =>
      billed(player, { kind: 'lead', card, wonder: wonder.card }, ONE_ACTION),
    ),
  ]);
}

function actionCardOptions(
  { taken }: Turn,
  estate: Estate,
  { id: card, grant, effects = [] }: ActionCard,
): ActionOption[] {
  const { player } = estate;
  const move = { kind: 'playCard', card } as const;
  if (occurrences(player.civilHand, card) <= occurrences(taken, card))
    return [{ move, reason: say('reason.justTaken') }];
  if (grant) return grantedOptions({ estate, grant, through: { card, fare: ONE_ACTION } }, move);
  const [effect] = effects;
  if (effect?.kind !== 'either') return [billed(player, move, ONE_ACTION)];
  return effect.gains.map((goods, option) => ({
    ...billed(player, { ...move, option }, ONE_ACTION),
    name: say('offer.playFor', { card, goods }),
  }));
}

function tacticOptions({ commonTactics, turn }: Ages, { player }: Estate): ActionOption[] {
  const obstacle = turn.changedTactic && say('reason.oneTactic');
  const isNew = (card: string): boolean => card !== player.tactic;
  const own = cardsAmong(player.militaryHand, 'tactic').map(({ id }) => id);
  return [
    ...own
      .filter(isNew)
      .map((card) =>
        billed(player, { kind: 'playTactic', card }, { militaryActions: 1 }, { obstacle }),
      ),
    ...commonTactics
      .filter(isNew)
      .map((card) =>
        billed(
          player,
          { kind: 'copyTactic', card },
          { militaryActions: COPY_TACTIC_ACTIONS },
          { obstacle },
        ),
      ),
  ];
}

export function actionOptions(state: Ages, seat: number): Option<ActionMove | 'endTurn'>[] {
  const estate = estateOf(state, seat);
  const { player, staff } = estate;
  const row = rowFor(state, estate).map(({ move, cost, obstacle }) =>
    billed(player, move, { civilActions: cost }, { obstacle }),
  );
  const end = { move: { kind: 'endTurn' } } as const;
  if (state.round === 1) return [...row, end];
  return [
    ...row,
    ...deedOptions({ estate, grant: EVERYDAY }),
    ...staff
      .filter(({ count }) => count > 0)
      .map(({ technology }) =>
        billed(player, { kind: 'destroy', card: technology.id }, actionFor(technology)),
      ),
    ...leaderOptions(estate),
    ...cardsAmong(player.civilHand, 'action').flatMap((card) =>
      actionCardOptions(state.turn, estate, card),
    ),
    ...abilityOptions(state, estate, 'actions'),
    ...tacticOptions(state, estate),
    end,
  ];
}
