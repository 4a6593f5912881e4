import type { ReactElement } from 'react';
import type { CardId } from '../../../catalogue/heliopolis/cards';
import * as figures from '../../../catalogue/heliopolis/figures';
import { describeGoods } from '../../../catalogue/heliopolis/words';
import type { HeliopolisPhase } from '../../../protocol/heliopolis';
import { FigureTable } from '../../manual/FigureTable/FigureTable';
import { defineManual } from '../../manual/manual';
import { Eclipse } from '../HeliopolisBoard/Eclipse';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { Amount, Amounts, CaseToken, GoodToken } from '../pieces/pieces';
import { cardRules, scoringRules, turnRules } from '../RulesTab/rulesText';
import { CATALOGUE } from '../text';
import { Track } from '../Track/Track';
import { familiesOf } from './cards';
import { legendOf, squares } from './legend';
import styles from './manual.module.scss';
import { PROSE } from './text';

const PART_OF = {
  MAIN_STATE: 'turn',
  HORSE_BACK_RIDING_STATE: 'turn',
  TELEPORT_STATE: 'turn',
  PRODUCTION_STATE: 'resources',
  START_STATE: 'resources',
  MARKET_STATE: 'market',
  PICK_FROM_RIVER: 'market',
  CONSTRUCTION_STATE: 'building',
  BARRACK_STATE: 'building',
  RUBY_STATE: 'building',
  FAITH_STATE: 'gods',
  SACRIFICE_STATE: 'gods',
  CHOOSE_SACRIFICE_GAINS_STATE: 'gods',
  THEFT_STATE: 'eclipse',
  GAME_OVER: 'score',
} as const satisfies Record<HeliopolisPhase | 'GAME_OVER', string>;

const cards = (ids: CardId[], width?: number): ReactElement[] =>
  ids.map((id) => <HeliopolisCard key={id} id={id} width={width} thumbnail={!!width} />);
const points = (count: number): ReactElement => <Amount good="POINTS" count={count} />;
const ECLIPSE_SIZE = figures.eclipseSize(4, 'normal');

export const manual = defineManual({
  key: 'heliopolis',
  catalogue: CATALOGUE,
  prose: PROSE,
  partOf: PART_OF,
  write: (t, p) => ({
    parts: {
      goal: {
        title: t('rules.goal'),
        lead: p.rich('goal.lead'),
        points: [
          p.rich('goal.choice'),
          p.rich('goal.ways'),
          p('goal.start', {
            cards: figures.STARTING_CARDS,
            materials: figures.STARTING_MATERIALS,
            gold: figures.STARTING_GOLD,
          }),
        ],
        figure: (
          <Track state={{ state: 'MAIN_STATE' }}>
            <Eclipse steps={6} size={ECLIPSE_SIZE} className={styles.eclipse} />
          </Track>
        ),
        caption: p('goal.caption'),
      },
      turn: {
        title: t('rules.turn'),
        isOrdered: true,
        points: turnRules(t),
        entries: squares(t, p, ['REPLAY']),
        figure: cards(['coursier', 'passage']),
        caption: p('turn.caption'),
      },
      resources: {
        title: p('resources'),
        lead: p('resources.lead'),
        entries: squares(t, p, ['PROD', 'START']),
        figure: (
          <FigureTable
            head={[p('resources.sale'), p('resources.lot', { size: figures.LOT_SIZE })]}
            rows={(['START', 'MARKET'] as const).map((type) => [
              <>
                <CaseToken type={type} /> {t(`case.${type}`)}
              </>,
              <>
                {(type === 'START' ? figures.SOLD_AT_START : figures.SOLD_AT_MARKET).map((good) => (
                  <GoodToken key={good} good={good} />
                ))}
                {' → '}
                {points(figures.LOT_POINTS)}
              </>,
            ])}
          />
        ),
        caption: p('resources.caption'),
      },
      market: {
        title: p('cards'),
        lead: p.rich('cards.lead', { size: figures.RIVER_SIZE }),
        points: cardRules(t),
        entries: squares(t, p, ['MARKET']),
        figure: cards(['scarabee', 'grenier', 'priere'], 96).map((card, price) => (
          <span key={card.key} className={styles.priced}>
            {card} <Amount good="GOLD" count={price} />
          </span>
        )),
        caption: p('cards.caption'),
      },
      building: {
        title: p('building'),
        lead: p('building.lead'),
        entries: squares(t, p, ['CONSTRUCTION', 'BARRACKS', 'RUBY']),
        figure: cards(['grenier', 'tresor']),
        caption: p('building.caption'),
      },
      gods: {
        title: p('gods'),
        lead: p('gods.lead', { faith: figures.FAITH_PER_YIELD }),
        entries: squares(t, p, ['TEMPLE', 'SACRIFICE']),
        figure: cards(['priere', 'scribe', 'ibis'], 96),
        caption: p('gods.caption', {
          points: figures.SAME_SYMBOLS_POINTS,
          favour: describeGoods(t, figures.FAVOURS.horus),
        }),
      },
      eclipse: {
        title: p('eclipse'),
        lead: p('eclipse.lead', { two: figures.eclipseSize(2, 'normal'), four: ECLIPSE_SIZE }),
        entries: squares(t, p, ['ECLIPSE']),
        figure: [0, ECLIPSE_SIZE / 2, ECLIPSE_SIZE].map((steps) => (
          <span key={steps} className={styles.stage}>
            <Eclipse steps={steps} size={ECLIPSE_SIZE} />
          </span>
        )),
        caption: p('eclipse.caption'),
      },
      score: {
        title: t('rules.scoring'),
        points: scoringRules(t),
        figure: (
          <FigureTable
            head={[p('score.each'), p('score.worth')]}
            rows={[
              [<Amounts key="ruby" goods={{ RUBY: 1 }} />, points(figures.RUBY_POINTS)],
              [
                <>
                  1 <CaseToken type="BARRACKS" />
                </>,
                points(figures.BARRACK_POINTS),
              ],
              [<Amounts key="faith" goods={{ FAITH: 1 }} />, points(figures.FAITH_POINTS)],
            ]}
          />
        ),
      },
      mistakes: {
        title: p('mistakes'),
        points: [
          p.rich('mistakes.passing'),
          p.rich('mistakes.stock'),
          p.rich('mistakes.building'),
          p.rich('mistakes.barracks'),
          p.rich('mistakes.iron'),
        ],
      },
    },
    legend: legendOf(t, p),
    families: familiesOf(t, p),
  }),
});
