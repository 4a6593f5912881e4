import { range } from '../../src/catalogue/lists';
import { type Action } from '../../src/protocol/action';
import { isRefusal } from '../../src/protocol/outcome';
import { isEqual } from '../../src/protocol/patch';
import type { Redeal } from '../engine/custom/description';
import { draftOf } from '../engine/draft';
import { botChoice, type Match, type Move, playMove, viewMatch, withGame } from '../engine/match';
import { createRandom, forkRandom, nextFraction } from '../engine/random';
import type { Rules } from '../engine/rules';
import { firstDifference } from './firstDifference';

/** Compares what is sent of a game with what would be sent had its secrets been dealt otherwise. */
export class LeakFinder {
  /** Until it is true, nothing has been put to the test. */
  hasRedealt = false;
  private readonly random = createRandom('leaks');

  constructor(
    private readonly rules: Rules,
    private readonly redeal: Redeal,
    private readonly reveals: string[],
  ) {}

  check(before: Match, move: Move): void {
    const { offerId, ...action } = move.action;
    const otherChoice = botChoice(this.rules, before, move.seat, `${nextFraction(this.random)}`);
    for (const seat of range(before.turns.length)) {
      const other = this.redealt(before, seat);
      // The generator tells every card to come.
      const reseeded = withGame(this.rules, other, {
        ...other.game,
        random: forkRandom(this.random),
      });
      for (const viewer of [seat, null]) this.compareViews(before, reseeded, viewer);
      this.compareJournals(move, other, action, seat);
      if (seat !== move.seat) this.compareJournals(move, before, otherChoice, seat);
    }
  }

  private redealt(match: Match, seat: number): Match {
    const draft = draftOf(match.game);
    this.redeal(draft, seat, this.random);
    this.hasRedealt ||= !isEqual(draft, match.game);
    return withGame(this.rules, match, draft);
  }

  private compareViews(real: Match, other: Match, viewer: number | null): void {
    const path = firstDifference(
      viewMatch(this.rules, real, viewer),
      viewMatch(this.rules, other, viewer),
    );
    if (path === undefined) return;
    const who = viewer === null ? 'the public' : `seat ${viewer}`;
    throw new Error(`${who} is sent a secret at ${path}, or redeal changes what can be seen`);
  }

  /** Two deals, or two choices, that leave the game looking alike to a seat must be told alike. */
  private compareJournals(move: Move, other: Match, action: Action, seat: number): void {
    const twin = playMove(this.rules, other, move.seat, action, 0, 'bot');
    if (isRefusal(twin)) return;
    const { log = [], ...seen } = viewMatch(this.rules, move.match, seat);
    const { log: twinLog = [], ...twinSeen } = viewMatch(this.rules, twin.match, seat);
    if (!isEqual(seen, twinSeen)) return;
    const entry = log.find(
      (one, index) =>
        !isEqual(one, twinLog[index]) && !this.reveals.includes(one.phrase?.key ?? ''),
    );
    if (entry)
      throw new Error(
        `the journal's "${entry.phrase?.key}" tells seat ${seat} a secret. Note it as a secret, or list it in reveals`,
      );
  }
}
