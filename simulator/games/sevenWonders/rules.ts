import { placeOf } from '../../../src/catalogue/sevenWonders/city';
import { TURNS } from '../../../src/catalogue/sevenWonders/effects';
import type { SevenWondersAction, SevenWondersState } from '../../../src/protocol/sevenWonders';
import { type Placing, rank } from '../../engine/ranking';
import { phrasebook } from '../../../src/catalogue/tablePhrases';
import type { Rules } from '../../engine/rules';
import { bot } from './bot';
import { offers } from './offers';
import { play } from './play';
import { CATEGORY_LABELS, type Score, scoreOf, totalScore } from './score';
import { setUp } from './setUp';
import type { SevenWonders } from './state';
import { view } from './view';

function results({ step, players }: SevenWonders): Placing[] | undefined {
  if (step !== 'over') return undefined;
  return rank(
    players.map(({ userId, username, coins }, seat) => {
      const score = scoreOf(placeOf(players, seat));
      const breakdown = Object.entries(CATEGORY_LABELS).map(([category, label]) => ({
        label,
        value: score[category as keyof Score],
      }));
      return { userId, username, score: totalScore(score), breakdown, tieBreaks: [coins] };
    }),
    ['pièces'],
  );
}

export const sevenWonders: Rules<SevenWonders, SevenWondersAction, SevenWondersState> = {
  key: 'sevenWonders',
  version: 1,
  phrasebook,
  setUp,
  offers,
  play,
  view,
  round: ({ age, turn }) => Math.max(1, (age - 1) * TURNS + turn),
  results,
  bot,
};
