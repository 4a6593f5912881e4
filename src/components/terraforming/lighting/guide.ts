import { only } from '../../../catalogue/moves';
import {
  cardIn,
  readMove,
  readOffers,
  type TerraformingMove,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import { MEANS } from '../../../catalogue/terraforming/vocabulary';
import { type Id, isAllowed } from '../../../protocol/action';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import {
  type Aim,
  firstOnTheWay,
  type Guide,
  nextToggle,
  picking,
  type Press,
  sending,
  stepping,
} from '../../lighting/guide';
import type { SubScreen } from '../MainPanel/turn';
import { nearestMix, sensibleMix } from '../PaymentPanel/mixes';
import { attacksAmong, targetOf } from '../ReducePanel/attacks';
import { piecesOf } from '../table/choosable';
import { Summary } from './Summary';

type MarsAim = Aim<TerraformingState, TerraformingAction>;

const SCREENS: Partial<Record<TerraformingMove['kind'], SubScreen>> = {
  play: 'cards',
  activate: 'activations',
  project: 'projects',
  milestone: 'goals',
  award: 'goals',
  sell: 'sell',
};

const allowedIn = ({ state, actions }: MarsAim): TerraformingOffer[] =>
  readOffers(state.state, actions.filter(isAllowed));

/** The way through the turn menu. The wide table has none, but for selling. */
function opening({ state, draft, isWide }: MarsAim, move: TerraformingMove): Press | undefined {
  // A prelude that plays a card has no menu either.
  if (state.state !== 'MAIN' || state.board?.prompt?.cardId !== undefined) return undefined;
  const asDrawn = (screen = 'menu'): string => (isWide && screen !== 'sell' ? 'menu' : screen);
  const [open, wanted] = [asDrawn(draft('screen', 'menu')), asDrawn(SCREENS[move.kind])];
  if (open === wanted) return undefined;
  return open === 'menu' ? `open:${wanted}` : 'back';
}

function ticking(aim: MarsAim, { kind, cards }: { kind: string; cards: Id[] }): Press[] {
  const picked = aim.draft<Id[]>('picked', []);
  // Preludes are played in the order in which they were picked.
  const misplaced = kind === 'keepPreludes' ? picked.find((id, at) => id !== cards[at]) : undefined;
  const card = misplaced ?? nextToggle(picked, cards);
  if (card === undefined) return [sending(aim.action), 'done'];
  return aim.isWide ? [`spread:${card}`, `hand:${card}`] : [`card:${card}`, 'tick'];
}

function paying(aim: MarsAim): Press[] {
  const mixes = only(allowedIn(aim), 'pay');
  const from = mixes[aim.draft('mix', -1)] ?? sensibleMix(mixes, aim.state.board?.prompt?.rates);
  if (!from) return [];
  return firstOnTheWay(
    from,
    ({ action }) => action.offerId === aim.action.offerId,
    (mix) =>
      MEANS.filter((means) => means !== 'megaCredit').flatMap((means) => {
        const counts = mixes.map(({ payment }) => payment[means]);
        const fewer = Math.max(...counts.filter((count) => count < mix.payment[means]));
        const more = Math.min(...counts.filter((count) => count > mix.payment[means]));
        return [
          [`minus:${means}`, nearestMix(mixes, mix, means, fewer)],
          [`plus:${means}`, nearestMix(mixes, mix, means, more)],
        ];
      }),
  );
}

/** A target is picked with its largest loss, which the stepper then lowers. */
function attacking(aim: MarsAim, move: TerraformingMove<'reduce' | 'reduceCard'>): Press[] {
  const attacks = attacksAmong(allowedIn(aim));
  const variants = attacks.filter(
    (attack) => targetOf(attack) === targetOf({ ...move, action: aim.action }),
  );
  const chosen = attacks[aim.draft('attack', -1)];
  return [
    ...(chosen && variants.includes(chosen)
      ? stepping('count', chosen.loss.count, move.loss.count)
      : []),
    ...variants.map(({ action }) => picking(action)),
  ];
}

/** What leads to the control that sends a move, when that one is not on the screen yet. */
function selecting(aim: MarsAim, move: TerraformingMove): Press[] {
  switch (move.kind) {
    case 'pay':
      return paying(aim);
    case 'exchange': {
      const most = Math.max(...only(allowedIn(aim), 'exchange').map(({ count }) => count));
      return stepping('count', aim.draft('count', most), move.count);
    }
    case 'reduce':
    case 'reduceCard':
      return attacking(aim, move);
    case 'milestone':
      return ['tab:objectives'];
    case 'award':
      return ['tab:recompenses'];
    default:
      return [`card:${cardIn(move)}`];
  }
}

function nextPresses(aim: MarsAim): Press[] {
  const move = readMove(aim.state.state, aim.action);
  const menu = opening(aim, move);
  if (menu) return [menu];
  const presses =
    'cards' in move
      ? ticking(aim, move)
      : [
          sending(aim.action),
          ...(move.kind === 'reduce' ? [] : piecesOf(move, aim.userId)),
          ...selecting(aim, move),
        ];
  return aim.draft('peeking', false) ? [...presses, 'peek'] : presses;
}

export const guide: Guide<TerraformingState, TerraformingAction> = {
  readMove,
  nextPresses,
  Summary,
};
