// What a game's functions can get wrong as it is played. Each gives the cause, or undefined.
import * as v from 'valibot';
import { type Action, isAllowed } from '../../../src/protocol/action';
import { isRecord } from '../../../src/protocol/handwritten/fields';
import { GAME_OVER, INTRO } from '../../../src/protocol/state';
import { type InputsOf } from '../offers';
import type { Placing } from '../ranking';
import type { GameCore } from '../state';

const TABLES_FIELDS = [
  'actions',
  'awaited',
  'log',
  'networkPlayers',
  'results',
  'table',
  'takenColor',
  'takenPosition',
];
const ENGINES_FIELDS = ['isImagined', 'journal', 'players', 'random'];

function kindOfValue(value: unknown): string {
  if (typeof value === 'object' && value !== null) return `a ${value.constructor.name}`;
  return typeof value === 'function' ? 'a function' : String(value);
}

/** The first value that would not come back from a stored game as it went in. */
export function unstorableIn(value: unknown, path: string): string | undefined {
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value))
    return undefined;
  const isPlain =
    isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain && !Array.isArray(value))
    return `${path} is ${kindOfValue(value)}, which JSON cannot hold`;
  // A field that is undefined comes back missing, which reads the same. In a list it becomes null.
  const children = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value).filter(([, child]) => child !== undefined);
  for (const [key, child] of children) {
    const fault = unstorableIn(child, `${path}.${key}`);
    if (fault) return fault;
  }
  return undefined;
}

export function faultInOffers(offers: Action[]): string | undefined {
  if (!Array.isArray(offers)) return 'offers must return a list, empty for a seat that waits';
  const nameless = offers.findIndex((offer) => typeof offer?.class !== 'string');
  return nameless < 0
    ? unstorableIn(offers, 'offers')
    : `offers gave ${JSON.stringify(offers[nameless])}, which has no "class" to name its kind`;
}

export function faultInView(view: unknown): string | undefined {
  if (!isRecord(view) || typeof view.state !== 'string')
    return 'view must return an object whose "state" is the name of the phase';
  if (view.state === INTRO || view.state === GAME_OVER)
    return `view gave the phase ${view.state}, which is the table's to give`;
  const taken = TABLES_FIELDS.find((field) => field in view);
  return taken
    ? `view gave "${taken}", which the table would write over: rename it`
    : unstorableIn(view, 'view');
}

export function faultInResults(
  { players }: GameCore,
  results: Placing[] | undefined,
): string | undefined {
  if (results === undefined) return undefined;
  const isWhole =
    Array.isArray(results) &&
    results.length === players.length &&
    players.every(({ userId }) =>
      results.some(
        (result) => result.userId === userId && Number.isFinite(result.position + result.score),
      ),
    );
  return isWhole
    ? undefined
    : 'results must return undefined until the end, then a userId, position and score for each player';
}

export function faultInTurn(offers: Action[][], isOver: boolean): string | undefined {
  const awaited = offers.findIndex((own) => own.some(isAllowed));
  if (isOver && awaited >= 0)
    return `results says that the game is over, and seat ${awaited} still has offers`;
  if (!isOver && awaited < 0)
    return 'no seat has an allowed offer, and results does not say that the game is over';
  return undefined;
}

export function faultInSetUp(first: unknown): string | undefined {
  if (!isRecord(first)) return 'setUp must return the first state';
  const taken = ENGINES_FIELDS.find((field) => field in first);
  return taken && `setUp gave "${taken}", which the engine adds to the state: rename it`;
}

export function faultInRound(round: number): string | undefined {
  return Number.isInteger(round) ? undefined : `round must return a whole number, not ${round}`;
}

export function faultInPhrase(phrase: unknown): string | undefined {
  return isRecord(phrase) && typeof phrase.key === 'string'
    ? undefined
    : `${JSON.stringify(phrase)} stands for a text, and is not what game.say gives`;
}

export function faultInInputs(inputs: unknown): string | undefined {
  const isSchema = (value: unknown): boolean => isRecord(value) && value.kind === 'schema';
  return inputs === undefined || (isRecord(inputs) && Object.values(inputs).every(isSchema))
    ? undefined
    : 'inputs must return a valibot schema for each field, as in { amount: v.number() }';
}

export function faultInBotMove(move: Action, inputsOf: InputsOf): string | undefined {
  if (typeof move?.class !== 'string') return 'a bot must return one of its offers';
  const [issue] = v.safeParse(v.object(inputsOf(move) ?? {}), move).issues ?? [];
  return (
    issue &&
    `a bot's ${move.class} has no valid ${v.getDotPath(issue)}: put one in the offer, or give the rules a fill`
  );
}
