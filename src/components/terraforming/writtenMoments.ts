/** Recorded moments, with written additions that their recordings do not hold. */
import { only } from '../../catalogue/moves';
import { readOffers } from '../../catalogue/terraforming/moves';
import { playersOf } from '../../protocol/state';
import type { TerraformingBoard } from '../../protocol/terraforming';
import { moments } from './moments';
import type { TerraformingViewProps } from './view';

type Panel = ReturnType<typeof moments.panel>;

function withPrompt(name: string, prompt: TerraformingBoard['prompt']): Panel {
  const panel = moments.panel(name);
  const { board } = panel.state;
  return { ...panel, state: { ...panel.state, board: board && { ...board, prompt } } };
}

/** Just before a turn: what its offers will say is on the hand. */
export function waitingFor(name: string): TerraformingViewProps {
  const { state, userId, actions } = moments.panel(name);
  const hand = only(readOffers(state.state, actions), 'play').map(({ card, cost, action }) => ({
    value: card,
    cost,
    reason: action.reason,
    phrases: action.phrases,
  }));
  return {
    state: { ...state, actions: {}, awaited: ['seat-2'], hands: { [userId]: hand } },
    userId,
  };
}

export function withLongNames(name: string): TerraformingViewProps {
  const { state, userId } = moments.view(name);
  const networkPlayers = playersOf(state).map((player) => ({
    ...player,
    username: player.username.repeat(5),
  }));
  return { state: { ...state, networkPlayers }, userId };
}

export const purchaseWithPreludes = withPrompt('end-draft', {
  preludeLimits: [
    { preludeId: 'ecology-experts', maxCardsWith: { 'power-grid': 2, trees: 4 } },
    { preludeId: 'huge-asteroid', maxCards: 5 },
  ],
});

export const purchaseWithTwoCardPlays = withPrompt('end-draft', {
  preludeLimits: [
    { preludeId: 'ecology-experts', maxCardsWith: { 'power-grid': 2, trees: 4 } },
    { preludeId: 'eccentric-sponsor', maxCardsWith: { 'power-grid': 10 } },
  ],
});

export const valleyTrustWithoutCards = withPrompt('valley-trust', {
  cardId: 'valley-trust',
  warnings: { 'ecology-experts': 'Aucune carte jouable : ce prélude sera défaussé pour 15 M€.' },
  warningPhrases: {
    'ecology-experts': {
      key: 'warning.unplayablePrelude',
      args: { obstacle: { key: 'reason.noCardToPlay' }, refund: 15 },
    },
  },
});
