import { withDefaults } from '../../../src/catalogue/options';
import { placeOf } from '../../../src/catalogue/sevenWonders/city';
import { TURNS } from '../../../src/catalogue/sevenWonders/effects';
import { readMove } from '../../../src/catalogue/sevenWonders/moves';
import { OPTIONS } from '../../../src/catalogue/sevenWonders/options/schema';
import { phrasebook, say } from '../../../src/catalogue/sevenWonders/phrases';
import { categoriesOf, scoreOf, totalScore } from '../../../src/catalogue/sevenWonders/score';
import type { SevenWondersAction, SevenWondersState } from '../../../src/protocol/sevenWonders';
import { draftOf } from '../../engine/draft';
import { type Placing, rank } from '../../engine/ranking';
import type { Rules } from '../../engine/rules';
import { bot } from './bot';
import { offers } from './offers';
import { apply } from './play';
import { search } from './search/search';
import { setUp } from './setUp';
import type { SevenWonders } from './state';
import { undo } from './undo';
import { phaseFor, view } from './view';

function results({ step, players, options }: SevenWonders): Placing[] | undefined {
  if (step !== 'over') return undefined;
  return rank(
    players.map(({ userId, username, coins }, seat) => {
      const score = scoreOf(placeOf(players, seat));
      const breakdown = categoriesOf(options.leaders).map((category) => ({
        phrase: say(`score.${category}`),
        value: score[category],
      }));
      return { userId, username, score: totalScore(score), breakdown, tieBreaks: [coins] };
    }),
    [say('tie.coins')],
  );
}

export const sevenWonders: Rules<SevenWonders, SevenWondersAction, SevenWondersState> = {
  key: 'sevenWonders',
  version: 3,
  // Earlier versions have no options. The first one's French journal can still be read.
  upgrade: (state) => ({ ...(state as SevenWonders), options: withDefaults(OPTIONS) }),
  phrasebook,
  setUp,
  offers,
  play(state, seat, action) {
    const draft = draftOf(state);
    apply(draft, seat, readMove(phaseFor(state, seat), action));
    return draft;
  },
  view,
  round: ({ age, turn }) => Math.max(1, (age - 1) * TURNS + turn),
  points: ({ players }, seat) => totalScore(scoreOf(placeOf(players, seat))),
  results,
  undo,
  search,
  bot,
};
