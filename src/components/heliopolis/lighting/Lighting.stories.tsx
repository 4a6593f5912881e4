import type { Meta } from '@storybook/react-vite';
import { LOT_SIZE, SOLD_AT_START } from '../../../catalogue/heliopolis/figures';
import { readMove } from '../../../catalogue/heliopolis/moves';
import { type HeliopolisAction, type HeliopolisState, stockOf } from '../../../protocol/heliopolis';
import type { QuestionProps } from '../../frame/game';
import { everyMoveLit } from '../../stories/lighting';
import { heliopolis } from '../game';
import { myPlayer } from '../view';
import { guide } from './guide';

export default { title: 'Heliopolis/Screen/Lighting', tags: ['!autodocs', 'full'] } satisfies Meta;

/** The river's free card, or the first lot that the stock makes. */
function fill({
  action,
  ...view
}: QuestionProps<HeliopolisState, HeliopolisAction>): HeliopolisAction {
  const { kind } = readMove(view.state.state, action);
  if (kind === 'buyCards') return { ...action, cardsIndex: [0] };
  if (kind !== 'sellAtStart') return action;
  const stock = SOLD_AT_START.flatMap((good) =>
    Array.from({ length: stockOf(myPlayer(view), good) }, () => good),
  );
  const lot = stock.slice(0, LOT_SIZE);
  const counts = SOLD_AT_START.map((good) => [good, lot.filter((other) => other === good).length]);
  return { ...action, resourcesToSell: Object.fromEntries(counts) };
}

const setting = {
  game: heliopolis,
  guide,
  fill,
  urls: Object.values(
    import.meta.glob<string>('../../../../fixtures/recordings/heliopolis-*', {
      eager: true,
      query: '?url',
      import: 'default',
    }),
  ),
  kinds: [
    'pass',
    'advance',
    'replay',
    'playCard',
    'produce',
    'pray',
    'buyRuby',
    'steal',
    'construct',
    'addBarrack',
    'pick',
    'buyCards',
    'liftLimit',
    'sellLot',
    'sellAtStart',
    'takeGold',
    'sacrifice',
    'takePoints',
    'takeFavour',
  ],
};

export const OnAPhone = everyMoveLit(setting, 'smallPhone');
export const OnTheTable = everyMoveLit(setting, 'desktop');
