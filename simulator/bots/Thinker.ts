import type { Action } from '../../src/protocol/action';
import type { GameKey } from '../../src/protocol/games';
import { isRefusal } from '../../src/protocol/outcome';
import { type Match, playMove } from '../engine/match';
import type { Rules } from '../engine/rules';
import type { Question, SearchLevel } from '../engine/search';
import { asOffered, questionFor } from '../engine/thinking';

export interface Task {
  gamekey: GameKey;
  level: SearchLevel;
  question: Question;
}

/** Searches away from the thread that serves the tables. */
export interface Thinker {
  /** Undefined when it has too much to do already. Rejects when the search fails. */
  think: (task: Task) => Promise<Action | undefined>;
}

export interface Decision {
  rules: Rules;
  match: Match;
  seat: number;
  seed: string;
  level: SearchLevel;
}

/** A level's move as its seat would send it, which the rules are known to accept. */
export async function consult(
  thinker: Thinker,
  { rules, match, seat, seed, level }: Decision,
): Promise<Action | undefined> {
  if (!rules.search) return undefined;
  const question = questionFor(rules.search, match, seat, seed);
  const found = await thinker.think({ gamekey: rules.key, level, question });
  if (!found) return undefined;
  const action = asOffered(rules, match, seat, found);
  if (action && !isRefusal(playMove(rules, match, seat, action))) return action;
  throw new Error(`a search chose ${JSON.stringify(found)}, which is not allowed`);
}
