import type { Meta } from '@storybook/react-vite';
import { at } from '../../../catalogue/lists';
import { readMove } from '../../../catalogue/terraforming/moves';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { everyMoveLit } from '../../stories/lighting';
import { withCards } from '../answers';
import { terraforming } from '../game';
import { moments } from '../moments';
import type { TerraformingQuestionProps } from '../TerraformingQuestion/TerraformingQuestion';
import { idsIn } from '../view';
import { guide } from './guide';

export default {
  title: 'Terraforming/Screen/Lighting',
  tags: ['!autodocs', 'full'],
} satisfies Meta;

function fill({ state, userId, action }: TerraformingQuestionProps): TerraformingAction {
  const offer = { ...readMove(state.state, action), action };
  switch (offer.kind) {
    case 'sell':
      return withCards(offer, idsIn(state.hands?.[userId]).slice(-2));
    case 'buyCards':
      return withCards(
        offer,
        idsIn(state.drafted?.[userId]).slice(0, Math.min(2, offer.most ?? 2)),
      );
    case 'keepPreludes':
      return withCards(offer, idsIn(state.preludes?.[userId]).reverse().slice(0, offer.count));
    default:
      return action;
  }
}

/** The second offer of a moment, once its offers are of a kind that was never recorded. */
function rewritten(
  name: string,
  change: (offer: TerraformingAction, index: number) => TerraformingAction,
): TerraformingQuestionProps {
  const { state, userId, actions } = moments.panel(name);
  const offers = actions.map(change);
  return { state: { ...state, actions: { [userId]: offers } }, userId, action: at(offers, 1) };
}

const setting = {
  game: terraforming,
  guide,
  fill,
  urls: Object.values(
    import.meta.glob<string>('../../../../fixtures/recordings/terraforming-*', {
      eager: true,
      query: '?url',
      import: 'default',
    }),
  ),
  written: [
    rewritten('choice', (offer, index) => ({
      ...offer,
      value: undefined,
      recompenses: ['BANQUIER', 'MINEUR'][index],
    })),
    rewritten('reduce-any', (offer) =>
      offer.victimId
        ? { ...offer, resources: undefined, cardResources: 'animal', cardId: 'birds' }
        : offer,
    ),
  ],
};
const turn = {
  ...setting,
  kinds:
    'pickCorporation keepPreludes draft buyCards play activate heat plant project milestone award sell pass pay cancelPayment placeTile'.split(
      ' ',
    ),
};
const effects = {
  ...setting,
  kinds:
    'claimLand pickPrelude keepSeen buySeen discardSeen discard discardNothing copyProduction add exchange payFloater branch freeAward repeat govern take reduce reduceCard spare'.split(
      ' ',
    ),
};

export const ATurnOnAPhone = everyMoveLit(turn, 'smallPhone');
export const EffectsOnAPhone = everyMoveLit(effects, 'smallPhone');
export const ATurnOnTheTable = everyMoveLit(turn, 'desktop');
export const EffectsOnTheTable = everyMoveLit(effects, 'desktop');
