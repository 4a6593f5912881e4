import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { Action } from '../../src/protocol/action';
import type { BotLevel } from '../../src/protocol/bots';
import type { Refusal } from '../../src/protocol/outcome';
import { consult, type Thinker } from '../bots/Thinker';
import type { Match } from '../engine/match';
import type { Bot, Rules } from '../engine/rules';
import type { SearchLevel } from '../engine/search';

interface Thought {
  match: Match;
  seat: number;
  /** Missing until the search has answered. */
  bot?: Bot;
}

export const NO_HINT_NOW = refuseAtTable('HintUnavailable', 'refused.hint.busy');

/** What one table asks of the search: its bots' moves, one at a time, and its players' hints. */
export class Counsel {
  private thought: Thought | undefined;
  private readonly hints = new Map<number, { match: Match; hint: Promise<Action | Refusal> }>();

  constructor(
    private readonly rules: Rules,
    private readonly seed: string,
    private readonly thinker: Thinker | undefined,
    private readonly report: (error: unknown) => void,
  ) {}

  get isThinking(): boolean {
    return !!this.thought && !this.thought.bot;
  }

  get givesHints(): boolean {
    return !!this.rules.search && !!this.thinker;
  }

  /**
   * The bot that makes this move. While it is thinking there is none, and `onReady` says when to
   * ask again. If the match has moved on by then, it thinks again. Without an answer, it is `easy`.
   */
  botFor(match: Match, seat: number, level: BotLevel, onReady: () => void): Bot | undefined {
    if (level === 'easy') return this.rules.bot;
    if (this.thought?.match === match && this.thought.seat === seat) return this.thought.bot;
    const thought: Thought = (this.thought = { match, seat });
    void this.search(match, seat, level).then((action) => {
      if (this.thought !== thought) return;
      thought.bot = action ? () => action : this.rules.bot;
      onReady();
    });
    return undefined;
  }

  /** Drops the answer that a bot is waiting for. */
  forget(): void {
    this.thought = undefined;
  }

  /** However often it is asked for, a position is searched once. */
  hintFor(match: Match, seat: number): Promise<Action | Refusal> {
    const known = this.hints.get(seat);
    if (known?.match === match) return known.hint;
    const hint = this.search(match, seat, 'strong').then((action) => {
      if (!action) this.hints.delete(seat);
      return action ?? NO_HINT_NOW;
    });
    this.hints.set(seat, { match, hint });
    return hint;
  }

  private async search(
    match: Match,
    seat: number,
    level: SearchLevel,
  ): Promise<Action | undefined> {
    const { rules, seed, thinker } = this;
    try {
      return thinker && (await consult(thinker, { rules, match, seat, seed, level }));
    } catch (error) {
      return void this.report(error);
    }
  }
}
