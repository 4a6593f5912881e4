import type { MoveKind } from '../../../src/catalogue/throughTheAges/moves';
import { type Figure, FIGURES, type Figures } from '../../../src/protocol/throughTheAges';
import { clone } from '../../engine/draft';
import { estateOf } from './civilisation/estate';
import { figuresOf } from './civilisation/figures';
import { asks, choose } from './interpreter';
import type { Option } from './moves/option';
import type { Ages, Task } from './state';
import { TURN_END } from './steps/turn';

/** They change no figure by themselves, or all of them. */
const UNFORESEEN: MoveKind[] = ['pass', 'bid', 'discard', 'defend', 'offerPact', 'resign'];
/** The perils that would follow it belong to the next turn. */
const HARVESTED: Figure[] = ['culture', 'science', 'food', 'resources', 'blueBank'];

/** It has no deck, and nothing queued behind the decision, so a forecast gives no secret away. */
function sandbox(state: Ages, then: Task[]): Ages {
  const { players, turn, row, pacts, wars } = state;
  return {
    ...state,
    ...clone({ players, turn, row, pacts, wars }),
    tasks: [...state.tasks.slice(0, 1), ...then],
    random: [0, 0, 0, 0],
    civilDeck: [],
    militaryDeck: [],
    discards: [],
    boxed: [],
    gone: [],
    currentEvents: [],
    futureEvents: [],
    isImagined: true,
  };
}

const isBeyondSight = (task: Task): boolean => asks(task) || task.step.kind === 'reveal';

/** What an option would add to each of its player's `figures`, up to the next choice or card. */
export function changesOf(
  state: Ages,
  seat: number,
  figures: Figures,
  option: Option,
): Partial<Figures> | undefined {
  const { kind } = option.move;
  if (UNFORESEEN.includes(kind)) return undefined;
  const isEnd = kind === 'endTurn';
  const draft = sandbox(state, isEnd ? TURN_END.map((step) => ({ seat, step })) : []);
  choose(draft, option, isBeyondSight);
  const after = figuresOf(estateOf(draft, seat));
  const changes: Partial<Figures> = {};
  for (const figure of isEnd ? HARVESTED : FIGURES)
    if (after[figure] !== figures[figure]) changes[figure] = after[figure] - figures[figure];
  return changes;
}
