import { readMove, readOffers } from '../../../catalogue/throughTheAges/moves';
import type { AgesAction, AgesMove, AgesState } from '../../../protocol/throughTheAges';
import {
  type Aim,
  copiesOf,
  type Guide,
  nextToggle,
  type Press,
  sending,
} from '../../lighting/guide';
import { shelfOf } from '../AgesTurnPanel/shelves';
import { type Place, placeOf } from '../table/choosable';
import { militaryHand, myCivilisation } from '../view';
import { Summary } from './Summary';

type AgesAim = Aim<AgesState, AgesAction>;

function discarding({ state, action, draft }: AgesAim): Press[] {
  const ticked = draft<number[]>('cards', []);
  const index = nextToggle(ticked, copiesOf(action.cardIds ?? [], militaryHand(state), ticked));
  return [index === undefined ? sending(action) : `card:${index}`];
}

function nextPresses(aim: AgesAim): Press[] {
  const { state, action, draft } = aim;
  const [offer] = readOffers(state.state, [action]);
  if (!offer) return [sending(action)];
  if (offer.kind === 'discard') return discarding(aim);
  if (aim.isWide) {
    const place = placeOf(offer);
    // An open piece hides the list of answers, until it is pressed again.
    return [sending(action), place === 'list' ? draft<Place>('place', place) : place];
  }
  const shelf = shelfOf(offer, myCivilisation(aim)?.civilHand ?? []);
  return [sending(action), `tab:${shelf === 'row' || shelf === 'hand' ? shelf : 'works'}`];
}

/** Two discards differ by their cards, which the move itself leaves out. */
function readWholeMove(phase: string, action: AgesAction): AgesMove & { cardIds?: string[] } {
  return { ...readMove(phase, action), cardIds: action.cardIds };
}

export const guide: Guide<AgesState, AgesAction> = {
  readMove: readWholeMove,
  nextPresses,
  Summary,
};
