import type { MoveKind } from '../../../src/catalogue/throughTheAges/moves';
import {
  type AgesAction,
  type Figure,
  FIGURES,
  type Figures,
} from '../../../src/protocol/throughTheAges';
import { clone } from '../../engine/draft';
import { estateOf } from './civilisation/estate';
import { figuresOf } from './civilisation/figures';
import { asks, choose, runTasks } from './interpreter';
import type { Option } from './moves/option';
import { type Ages, playerAt, type Task } from './state';
import { drawsOf, excessOf, TURN_END } from './steps/turn';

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

const turnEndOf = (seat: number): Task[] => TURN_END.map((step) => ({ seat, step }));

/** The culture that a famine would take if the turn ended now: no more than there is by then. */
function famineCostOf(state: Ages, seat: number): number {
  const draft = { ...sandbox(state, []), tasks: turnEndOf(seat) };
  runTasks(draft, isBeyondSight);
  const scoredIn = (game: Ages): number => playerAt(game, seat).cultureFrom.famine ?? 0;
  return scoredIn(state) - scoredIn(draft);
}

/** What an option would do to its player's `figures`, up to the next choice or card. */
export function forecastOf(
  state: Ages,
  seat: number,
  figures: Figures,
  option: Option,
): Pick<AgesAction, 'changes' | 'forecast'> {
  const { kind } = option.move;
  if (UNFORESEEN.includes(kind)) return {};
  const isEnd = kind === 'endTurn';
  const draft = sandbox(state, isEnd ? turnEndOf(seat) : []);
  choose(draft, option, isBeyondSight);
  const after = figuresOf(estateOf(draft, seat));
  const changes: Partial<Figures> = {};
  for (const figure of isEnd ? HARVESTED : FIGURES)
    if (after[figure] !== figures[figure]) changes[figure] = after[figure] - figures[figure];
  if (isEnd) {
    const famineCost = figures.famine > 0 ? famineCostOf(state, seat) : 0;
    const cards = { draws: drawsOf(state, seat), discards: excessOf(state, seat) };
    return { changes, forecast: { ...cards, famineCost } };
  }
  return after.famine > figures.famine
    ? { changes, forecast: { famineCost: famineCostOf(draft, seat) } }
    : { changes };
}
