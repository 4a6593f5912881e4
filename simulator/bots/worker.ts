// What a thread of the search pool runs.
import type { Action } from '../../src/protocol/action';
import { answer } from '../engine/thinking';
import { RULES } from '../games/registry';
import type { Task } from './Thinker';

export default function think({ gamekey, level, question }: Task): Action {
  const search = RULES[gamekey]?.search;
  if (!search) throw new Error(`${gamekey} has no search`);
  return answer(search, question, level);
}
