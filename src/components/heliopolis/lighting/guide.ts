import type { Goods } from '../../../catalogue/heliopolis/goods';
import { readMove, readOffers } from '../../../catalogue/heliopolis/moves';
import { sideOf } from '../../../catalogue/heliopolis/track';
import { only } from '../../../catalogue/moves';
import type { Id } from '../../../protocol/action';
import {
  type HeliopolisAction,
  type HeliopolisState,
  MATERIALS,
} from '../../../protocol/heliopolis';
import {
  type Aim,
  copiesOf,
  type Guide,
  nextToggle,
  picking,
  type Press,
  sending,
  steppingAll,
} from '../../lighting/guide';
import { handByGod } from '../selections';
import { Summary } from './Summary';

type NileAim = Aim<HeliopolisState, HeliopolisAction>;

function buying({ state, actions, action, draft }: NileAim, positions: number[]): Press[] {
  const [offer] = only(readOffers(state.state, actions), 'buyCards');
  const place = nextToggle(draft('positions', offer?.basket ?? []), positions);
  return ['tab:buy', place === undefined ? sending(action) : `river:${place}`];
}

function selling({ action, draft }: NileAim, goods: Goods): Press[] {
  return ['tab:sell', ...steppingAll(MATERIALS, draft<Goods>('sale', {}), goods), sending(action)];
}

function offering(aim: NileAim, cards: Id[]): Press[] {
  const ticked = aim.draft<number[]>('cards', []);
  const index = nextToggle(ticked, copiesOf(cards, handByGod(aim), ticked));
  return [index === undefined ? sending(aim.action) : `held:${index}`];
}

function nextPresses(aim: NileAim): Press[] {
  const { state, action, draft } = aim;
  const move = readMove(state.state, action);
  const direct = [sending(action), picking(action)];
  switch (move.kind) {
    case 'buyCards':
      return buying(aim, move.positions);
    case 'liftLimit':
      return buying(aim, move.basket);
    case 'sellLot':
    case 'sellAtStart':
      return selling(aim, move.goods);
    case 'sacrifice':
      return offering(aim, move.cards);
    case 'addBarrack': {
      const side = sideOf(move.caseNumber);
      const open = draft<{ side?: number }>('site', {}).side ?? side;
      return [...direct, open === side ? `side:${side}` : 'back'];
    }
    default:
      return direct;
  }
}

export const guide: Guide<HeliopolisState, HeliopolisAction> = { readMove, nextPresses, Summary };
