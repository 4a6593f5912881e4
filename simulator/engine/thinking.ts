import { at } from '../../src/catalogue/lists';
import { type Action, isAllowed } from '../../src/protocol/action';
import type { BotLevel } from '../../src/protocol/bots';
import { botChoice, type Match, randomFor } from './match';
import { offerTaken } from './offers';
import type { Rules } from './rules';
import { bestMove, knownTo, type Question, type SearchLevel, type SearchRules } from './search';
import type { GameCore } from './state';

export function questionFor<S extends GameCore>(
  search: SearchRules<S>,
  match: Match<S>,
  seat: number,
  seed: string,
): Question<S> {
  return { known: knownTo(search, match.game, seat), seat, random: randomFor(match, seed) };
}

export function answer(search: SearchRules, question: Question, level: SearchLevel): Action {
  return bestMove(search, question, search.efforts[level]);
}

/** A search's answer as its seat would send it. Undefined if the seat has no such offer. */
export function asOffered(
  rules: Rules,
  match: Match,
  seat: number,
  action: Action,
): Action | undefined {
  return offerTaken(at(match.turns, seat).offers.filter(isAllowed), action, rules.inputs);
}

/** What a bot of a level sends, worked out in this thread. A game with no search has one level. */
export function chooseMove(
  rules: Rules,
  match: Match,
  seat: number,
  seed: string,
  level: BotLevel,
): Action {
  const { search } = rules;
  if (level === 'easy' || !search) return botChoice(rules, match, seat, seed);
  const action = answer(search, questionFor(search, match, seat, seed), level);
  const offered = asOffered(rules, match, seat, action);
  if (!offered) throw new Error(`a search chose ${JSON.stringify(action)}, which is not offered`);
  return offered;
}
