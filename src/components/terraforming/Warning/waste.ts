import { findCard } from '../../../catalogue/terraforming/cards';
import { stepsLeft } from '../../../catalogue/terraforming/figures';
import { readOffers, type TerraformingMove } from '../../../catalogue/terraforming/moves';
import {
  type Effect,
  type Parameter,
  PARAMETERS,
} from '../../../catalogue/terraforming/vocabulary';
import { isAllowed } from '../../../protocol/action';
import { actionsOf } from '../../../protocol/state';
import { endsTurnOnly } from '../MainPanel/turn';
import type { Text } from '../text';
import type { TerraformingViewProps } from '../view';

function unplanted(t: Text, { state, userId }: TerraformingViewProps): string | undefined {
  const mayPlant = readOffers(state.state, actionsOf(state, userId)).some(
    ({ kind, action }) => kind === 'plant' && isAllowed(action),
  );
  if (!mayPlant || endsTurnOnly(state)) return undefined;
  return t(state.board?.stage === 'greeneries' ? 'warn.lastPlants' : 'warn.plants');
}

/** A greenery is left out, since it scores whatever the oxygen, and so is a branch that can be declined. */
const raises = (effect: Effect, parameter: Parameter): boolean =>
  effect.kind === 'raise'
    ? effect.track === parameter
    : effect.kind === 'place' && effect.tile === 'OCEAN' && parameter === 'oceans';

/** What a move would throw away. */
export function wasteIn(
  t: Text,
  view: TerraformingViewProps,
  move: TerraformingMove,
): string | undefined {
  if (move.kind === 'pass') return unplanted(t, view);
  const { board } = view.state;
  if (!board || (move.kind !== 'play' && move.kind !== 'activate')) return undefined;
  const effects = findCard(move.card)?.[move.kind === 'play' ? 'effects' : 'action'] ?? [];
  const finished = PARAMETERS.filter(
    (parameter) =>
      stepsLeft(parameter, board.parameters[parameter]) === 0 &&
      effects.some((effect) => raises(effect, parameter)),
  );
  if (finished.length === 0) return undefined;
  return t('warn.finished', { scales: t.list(finished.map((name) => t(`scale.${name}`))) });
}
