import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { roman } from '../../../catalogue/roman';
import { BLACK_CARDS } from '../../../catalogue/sevenWonders/buildings';
import {
  AGES,
  DISCARD_COINS,
  HAND_SIZE,
  LEADER_HAND_SIZE,
  STARTING_COINS,
  SYMBOLS,
  TRADE_PRICE,
  TURNS,
  victoryPoints,
} from '../../../catalogue/sevenWonders/effects';
import { LEADERS } from '../../../catalogue/sevenWonders/leaders';
import { bestScience, SET_POINTS } from '../../../catalogue/sevenWonders/score';
import { wonderOf } from '../../../catalogue/sevenWonders/wonders';
import type { SevenWondersPhase } from '../../../protocol/sevenWonders';
import { FigureTable } from '../../manual/FigureTable/FigureTable';
import { defineManual } from '../../manual/manual';
import { GameCard } from '../GameCard/GameCard';
import { ConflictToken, Points, ScienceToken } from '../pieces/pieces';
import { CATALOGUE } from '../text';
import { familiesOf, listedWonder } from './cards';
import { colours, legendOf } from './legend';
import { PROSE } from './text';

const PART_OF = {
  WONDER_FACE_CHOICE: 'wonder',
  LEADER_CHOICE: 'leaders',
  PLAY_LEADER: 'leaders',
  BURY_LEADER: 'leaders',
  MAIN_TURN: 'turn',
  PLAY_FROM_DISCARD: 'wonder',
  REMOVE_GOLD: 'losses',
  GAME_OVER: 'score',
} as const satisfies Record<SevenWondersPhase | 'GAME_OVER', string>;

/** How many of each symbol. */
const SCIENCE_EXAMPLES = [
  [3, 0, 0],
  [1, 1, 1],
  [2, 2, 1],
];

const cards = (ids: string[], width?: number): ReactElement[] =>
  ids.map((id) => <GameCard key={id} id={id} width={width} thumbnail={!!width} />);
const firstTwo = (deck: readonly { id: string }[]): ReactElement[] =>
  cards(deck.slice(0, 2).map(({ id }) => id));

export const manual = defineManual({
  key: 'sevenWonders',
  catalogue: CATALOGUE,
  prose: PROSE,
  partOf: PART_OF,
  write: (t, p) => ({
    parts: {
      goal: {
        title: p('goal'),
        lead: p.rich('goal.lead', { ages: AGES }),
        points: [
          p.rich('goal.together'),
          p.rich('goal.start', { coins: STARTING_COINS.withLeaders }),
        ],
        figure: cards(['chantier', 'autel', 'caserne'], 96),
        caption: p('goal.caption'),
      },
      turn: {
        title: p('turn'),
        lead: p.rich('turn.lead', { cards: HAND_SIZE, turns: TURNS }),
        isOrdered: true,
        points: [
          p.rich('turn.pick'),
          p.rich('turn.use', { coins: DISCARD_COINS }),
          p.rich('turn.pass'),
        ],
        figure: cards(['carriere', 'officine']),
        caption: p('turn.caption'),
      },
      paying: {
        title: p('paying'),
        points: [
          p.rich('paying.own'),
          p.rich('paying.trade', { price: TRADE_PRICE }),
          p.rich('paying.chain'),
        ],
        figure: cards(['bains', 'aqueduc']),
        caption: p('paying.caption'),
      },
      colours: { title: p('colours'), entries: colours(t, p) },
      wonder: {
        title: p('wonder'),
        points: [p.rich('wonder.face'), p.rich('wonder.stages'), p.rich('wonder.discard')],
        figure: listedWonder(t, p, wonderOf('alexandrie'), 'A').picture,
      },
      leaders: {
        title: p('leaders'),
        points: [
          p.rich('leaders.draft', { count: LEADER_HAND_SIZE }),
          p.rich('leaders.play', { coins: DISCARD_COINS }),
          p.rich('leaders.bury'),
        ],
        figure: firstTwo(LEADERS),
      },
      losses: {
        title: p('losses'),
        points: [p.rich('losses.war'), p.rich('losses.black')],
        figure: (
          <>
            <FigureTable
              head={[p('losses.after'), p('losses.more'), p('losses.fewer')]}
              rows={range(AGES).map((index) => [
                p('age', { age: roman(index + 1) }),
                <ConflictToken key="won" points={victoryPoints(index + 1)} />,
                <ConflictToken key="lost" points={-1} />,
              ])}
            />
            {firstTwo(BLACK_CARDS)}
          </>
        ),
      },
      score: {
        title: p('score'),
        points: [
          p.rich('score.sum'),
          p.rich('score.science', { set: SET_POINTS }),
          p.rich('score.tie'),
        ],
        figure: (
          <FigureTable
            head={[p('legend.science'), p('sign.points')]}
            rows={SCIENCE_EXAMPLES.map((counts) => [
              SYMBOLS.flatMap((symbol, index) =>
                range(counts[index] ?? 0).map((copy) => (
                  <ScienceToken key={symbol + copy} symbol={symbol} />
                )),
              ),
              <Points key="points" count={bestScience(counts, 0).points} />,
            ])}
          />
        ),
      },
      mistakes: {
        title: p('mistakes'),
        points: [
          p.rich('mistakes.twice'),
          p.rich('mistakes.late'),
          p.rich('mistakes.sale'),
          p.rich('mistakes.gift'),
        ],
      },
    },
    legend: legendOf(t, p),
    families: familiesOf(t, p),
  }),
});
