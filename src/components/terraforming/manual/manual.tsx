import type { ReactElement } from 'react';
import { describeEffects } from '../../../catalogue/terraforming/describe';
import * as figures from '../../../catalogue/terraforming/figures';
import { PARAMETERS } from '../../../catalogue/terraforming/vocabulary';
import { reading, tileName, titleOf } from '../../../catalogue/terraforming/words';
import { COLORS } from '../../../protocol/colors';
import type { TerraformingPhase, TerraformingState } from '../../../protocol/terraforming';
import { FigureTable } from '../../manual/FigureTable/FigureTable';
import { defineManual } from '../../manual/manual';
import { terraforming } from '../game';
import { GameCard } from '../GameCard/GameCard';
import { MarsMap } from '../MarsMap/MarsMap';
import { AWARD_LOOK, MILESTONE_LOOK, TRACK_LOOKS } from '../pieces/looks';
import { Coin, Piece, RatingPiece } from '../pieces/pieces';
import { CATALOGUE } from '../text';
import { TileToken } from '../Tile/Tile';
import { familiesOf } from './cards';
import { legendOf, stocks } from './legend';
import styles from './manual.module.scss';
import { PROSE } from './text';

const PART_OF = {
  CORPO_CHOICE: 'opening',
  PRELUDE: 'opening',
  VALLEY_TRUST: 'opening',
  DRAFT: 'generation',
  END_DRAFT: 'generation',
  WORLD_GOVERNMENT: 'generation',
  MAIN: 'turn',
  COST_REDUCTION: 'resources',
  ACTION_PLACE_TILE: 'mars',
  REVENDICATION_TERRAIN: 'mars',
  ADD_RESOURCE_TO_ANOTHER_CARD: 'effects',
  AZOTE_TITAN: 'effects',
  BACTERIES_SULFO_OXYDANTES: 'effects',
  CHOICE: 'effects',
  CHOICE_VIRON: 'effects',
  CONSULT_DECK: 'effects',
  DISCARD: 'effects',
  FOURMIS: 'effects',
  INFRASTRUCTURE_ELECTRIQUE: 'effects',
  ISOLATION: 'effects',
  MAIN_DOEUVRE_ROBOTIQUE: 'effects',
  NAVETTE_TITAN: 'effects',
  PDG: 'effects',
  PREDATOR: 'effects',
  REDUCE_ANY: 'effects',
  REMOVE_FLOTTEUR: 'effects',
  SELECT_FROM_DECK: 'effects',
  GAME_OVER: 'end',
} as const satisfies Record<TerraformingPhase | 'GAME_OVER', string>;

/** A city between two greeneries, and two oceans. */
function firstTiles(username: string): TerraformingState {
  const owner = 'reader';
  return {
    state: 'MAIN',
    networkPlayers: [{ userId: owner, username, color: COLORS.red }],
    board: {
      generation: 3,
      stage: 'actions',
      parameters: { temperature: -30, oxygen: 2, oceans: 2, venus: 0 },
      tiles: {
        E3: { type: 'OCEAN' },
        E4: { type: 'OCEAN' },
        F3: { type: 'FOREST', owner },
        F4: { type: 'FOREST', owner },
        G3: { type: 'CITY', owner },
      },
      claims: {},
      colonies: {},
      players: [],
      actionsTaken: 0,
      milestones: {},
      awards: {},
    },
  };
}

const cards = (...ids: string[]): ReactElement[] => ids.map((id) => <GameCard key={id} id={id} />);

export const manual = defineManual({
  // Importing the game keeps its code in one file: split for this page, a turn would weigh more.
  key: terraforming.key,
  catalogue: CATALOGUE,
  prose: PROSE,
  partOf: PART_OF,
  write: (t, p) => ({
    parts: {
      goal: {
        title: p('goal'),
        lead: p.rich('goal.lead'),
        points: [p.rich('goal.rating', { rating: figures.STARTING_RATING }), p.rich('goal.end')],
        figure: (
          <FigureTable
            head={[p('legend.parameters'), p('goal.from'), p('goal.to')]}
            rows={PARAMETERS.map((name) => [
              <>
                <Piece look={TRACK_LOOKS[name]} round size={24} /> {t(`scale.${name}`)}
              </>,
              reading(t, name, figures.SCALES[name].min),
              reading(t, name, figures.SCALES[name].max),
            ])}
          />
        ),
      },
      opening: {
        title: p('opening'),
        isOrdered: true,
        points: [
          p.rich('opening.corporation'),
          p.rich('opening.preludes', {
            kept: figures.PRELUDES_KEPT,
            refund: figures.UNPLAYABLE_PRELUDE_REFUND,
          }),
          p.rich('opening.projects', { price: figures.CARD_PRICE }),
        ],
        figure: cards('ecoline', 'dome-farming'),
        caption: p('opening.caption'),
      },
      generation: {
        title: p('generation'),
        isOrdered: true,
        points: [
          p.rich('generation.draft', { price: figures.CARD_PRICE }),
          p.rich('generation.actions'),
          p.rich('generation.production'),
          p.rich('generation.government'),
        ],
        figure: cards('mine', 'sponsors'),
        caption: p('generation.caption'),
      },
      turn: {
        title: p('turn'),
        lead: p.rich('turn.lead'),
        points: [
          p.rich('turn.card'),
          p.rich('turn.action'),
          p.rich('turn.project'),
          p.rich('turn.convert', {
            plants: figures.GREENERY_PLANTS,
            heat: figures.TEMPERATURE_HEAT,
          }),
          p.rich('turn.milestone', {
            cost: figures.MILESTONE_COST,
            limit: figures.MILESTONE_LIMIT,
          }),
          p.rich('turn.award', { costs: t.or(figures.AWARD_COSTS.map(String)) }),
          p.rich('turn.sell'),
        ],
        figure: (
          <FigureTable
            head={[t('projects.title'), p('turn.price')]}
            rows={figures.STANDARD_PROJECTS.map(({ id, cost, effects }) => [
              <span key="name" className={styles.project}>
                {titleOf(t, id)} <small>{describeEffects(t, effects)}</small>
              </span>,
              <Coin key="cost" amount={cost} size={28} />,
            ])}
          />
        ),
      },
      resources: { title: p('resources'), lead: p.rich('resources.lead'), entries: stocks(t, p) },
      effects: {
        title: p('effects'),
        points: [
          p.rich('effects.layout'),
          p.rich('effects.colours'),
          p.rich('effects.choices'),
          p.rich('effects.attacks'),
          p.rich('effects.held'),
        ],
        figure: cards('birds', 'asteroid'),
        caption: p('effects.caption'),
      },
      mars: {
        title: p('mars'),
        lead: p.rich('mars.lead', { bonus: figures.OCEAN_BONUS }),
        entries: (['OCEAN', 'FOREST', 'CITY'] as const).map((type) => ({
          icon: <TileToken type={type} size={36} />,
          name: tileName(t, type),
          text: p(`mars.${type}`),
        })),
        points: PARAMETERS.flatMap((name) =>
          Object.entries(figures.TRACK_BONUSES[name])
            .sort(([a], [b]) => Number(a) - Number(b))
            .map(([level, bonus]) =>
              p.rich('mars.bonus', {
                scale: t(`scale.${name}`),
                level: reading(t, name, Number(level)),
                bonus: describeEffects(t, [bonus]),
              }),
            ),
        ),
        figure: (
          <div className={styles.mars}>
            <MarsMap state={firstTiles(p('mars.you'))} />
          </div>
        ),
        caption: p('mars.caption'),
      },
      end: {
        title: p('end'),
        points: [p.rich('end.when'), p.rich('end.score'), p.rich('end.awards'), p.rich('end.solo')],
        figure: (
          <FigureTable
            head={[p('end.each'), p('end.points')]}
            rows={[
              [
                <>
                  <RatingPiece /> {p('sign.rating')}
                </>,
                1,
              ],
              [
                <>
                  <TileToken type="FOREST" /> {titleOf(t, 'FOREST')}
                </>,
                1,
              ],
              [
                <>
                  <TileToken type="CITY" /> {p('end.city')}
                </>,
                1,
              ],
              [
                <>
                  <Piece look={MILESTONE_LOOK} round /> {p('end.milestone')}
                </>,
                figures.MILESTONE_POINTS,
              ],
              [
                <>
                  <Piece look={AWARD_LOOK} round /> {p('end.award')}
                </>,
                `${figures.AWARD_POINTS.first} / ${figures.AWARD_POINTS.second}`,
              ],
            ]}
          />
        ),
      },
      mistakes: {
        title: p('mistakes'),
        points: [
          p.rich('mistakes.pass'),
          p.rich('mistakes.buy'),
          p.rich('mistakes.energy'),
          p.rich('mistakes.award'),
          p.rich('mistakes.maxed'),
        ],
      },
    },
    legend: legendOf(t, p),
    families: familiesOf(t, p),
  }),
});
