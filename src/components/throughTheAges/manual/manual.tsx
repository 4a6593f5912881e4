import type { ReactElement } from 'react';
import * as figures from '../../../catalogue/throughTheAges/figures';
import type { AgesPhase } from '../../../protocol/throughTheAges';
import { defineManual } from '../../manual/manual';
import { AgesCard } from '../AgesCard/AgesCard';
import { CATALOGUE } from '../text';
import { familiesOf } from './cards';
import { legendOf } from './legend';
import { blueTable, slotTable, yellowTable } from './tables';
import { PROSE, wordingOf } from './text';

const PART_OF = {
  MAIN: 'turn',
  POLITICS: 'turn',
  ACTIONS: 'actions',
  DISCARD: 'production',
  CHOICE: 'events',
  BID: 'colonies',
  COLONISE: 'colonies',
  DEFENCE: 'conflicts',
  PACT: 'conflicts',
  GAME_OVER: 'end',
} as const satisfies Record<AgesPhase | 'GAME_OVER', string>;

/** Two are shown whole, and three as thumbnails. */
const cards = (...ids: string[]): ReactElement[] =>
  ids.map((id) => (
    <AgesCard key={id} id={id} {...(ids.length > 2 && { width: 96, thumbnail: true })} />
  ));

export const manual = defineManual({
  key: 'throughTheAges',
  catalogue: CATALOGUE,
  prose: PROSE,
  partOf: PART_OF,
  write: (t, p) => ({
    parts: {
      goal: {
        title: p('goal'),
        lead: p.rich('goal.lead'),
        points: [p('goal.balance'), p('goal.strength'), p('goal.first')],
        figure: cards('irrigation', 'pyramids', 'aristotle'),
        caption: p('goal.caption'),
      },
      turn: {
        title: p('turn'),
        isOrdered: true,
        points: [
          p.rich('turn.row', { sweeps: p.or(figures.SWEEP.map(String)) }),
          p.rich('turn.war'),
          p.rich('turn.politics'),
          p.rich('turn.actions'),
          p.rich('turn.end'),
        ],
      },
      actions: {
        title: p('actions'),
        points: (
          ['take', 'grow', 'build', 'develop', 'government', 'leader', 'wonder', 'card'] as const
        ).map((action) => p.rich(`actions.${action}`)),
        figure: slotTable(p),
        caption: p('actions.caption'),
      },
      population: {
        title: p('population'),
        lead: p('population.lead', { bank: figures.YELLOW_BANK }),
        points: [
          p.rich('population.discontent', { most: figures.MOST_HAPPINESS }),
          p.rich('population.uprising'),
        ],
        figure: yellowTable(p),
        caption: p('population.caption'),
      },
      production: {
        title: p('production'),
        isOrdered: true,
        points: [
          p.rich('production.discard'),
          p.rich('production.points'),
          p.rich('production.corruption'),
          p.rich('production.food', { penalty: figures.FAMINE_PENALTY }),
          p.rich('production.mines'),
          p.rich('production.draw', { most: figures.MOST_DRAWN }),
        ],
        figure: blueTable(p),
        caption: p('production.caption', { bank: figures.BLUE_BANK }),
      },
      army: {
        title: p('army'),
        points: [
          p.rich('army.units'),
          p.rich('army.tactic', { copy: figures.COPY_TACTIC_ACTIONS }),
          p.rich('army.armies'),
        ],
        figure: cards('swordsmen', 'knights', 'phalanx'),
        caption: p('army.caption'),
      },
      events: {
        title: p('events'),
        points: [p.rich('events.prepare'), p('events.reveal'), p('events.ties')],
        figure: cards('crusades', 'impact-of-colonies'),
      },
      colonies: {
        title: p('colonies'),
        points: [p.rich('colonies.bid'), p.rich('colonies.send'), p('colonies.back')],
        figure: cards('vast-territory-i', 'military-bonus-i'),
      },
      conflicts: {
        title: p('conflicts'),
        points: [p.rich('conflicts.aggression'), p.rich('conflicts.war'), p.rich('conflicts.pact')],
        figure: cards('plunder-i', 'acceptance-of-supremacy'),
      },
      end: {
        title: p('end'),
        points: [
          p('end.age'),
          p('end.obsolete', { lost: figures.YELLOW_LOST_EACH_AGE }),
          p('end.last'),
          p.rich('end.score'),
        ],
      },
      mistakes: {
        title: p('mistakes'),
        points: [
          p.rich('mistakes.empty'),
          p.rich('mistakes.limit'),
          p.rich('mistakes.hand'),
          p.rich('mistakes.corruption'),
        ],
      },
    },
    legend: legendOf(wordingOf(t, p), p),
    families: familiesOf(wordingOf(t, p), p),
  }),
});
