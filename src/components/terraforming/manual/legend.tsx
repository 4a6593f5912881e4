import {
  AWARDS,
  GREENERY_PLANTS,
  METAL_WORTH,
  MILESTONES,
  TEMPERATURE_HEAT,
} from '../../../catalogue/terraforming/figures';
import {
  CARD_RESOURCES,
  PARAMETERS,
  RESOURCES,
  TAGS,
  TILE_TYPES,
} from '../../../catalogue/terraforming/vocabulary';
import { tileName, titleOf } from '../../../catalogue/terraforming/words';
import type { LegendEntry, LegendGroup } from '../../manual/manual';
import { Glyph } from '../../ui/Glyph/Glyph';
import { group } from '../GameCard/EffectTokens';
import { ruleOf } from '../GoalList/GoalList';
import { KEY_LOOKS } from '../MainPanel/TurnMenu';
import { LANDMARKS } from '../MarsMap/MarsMap';
import {
  AWARD_LOOK,
  type Look,
  MILESTONE_LOOK,
  TAG_LOOKS,
  THING_LOOKS,
  TRACK_LOOKS,
} from '../pieces/looks';
import { Piece, RatingPiece } from '../pieces/pieces';
import type { Text } from '../text';
import { TileToken } from '../Tile/Tile';
import type { Prose } from './text';

const PLANT = <Piece look={THING_LOOKS.plant} />;

const landmark = (path: string): LegendEntry['icon'] => (
  <svg viewBox="-14 24 28 28" width="1em" height="1em" fill="currentColor">
    <path d={path} />
  </svg>
);

const SIGNS = {
  rating: <RatingPiece />,
  card: <Piece look={THING_LOOKS.card} />,
  production: group('production', PLANT),
  attack: group('attack', PLANT),
  arrow: <Glyph name="arrow" />,
  per: '1/2',
  star: '*',
  any: <Piece look={TAG_LOOKS.wild} />,
  volcano: landmark(LANDMARKS.volcano),
  noctis: landmark(LANDMARKS.noctis),
};

export function stocks(t: Text, p: Prose): LegendEntry[] {
  const uses = {
    money: p('use.money'),
    steel: p('use.steel', METAL_WORTH),
    titanium: p('use.titanium', METAL_WORTH),
    plant: p('use.plant', { plants: GREENERY_PLANTS }),
    energy: p('use.energy'),
    heat: p('use.heat', { heat: TEMPERATURE_HEAT }),
  };
  return RESOURCES.map((resource) => ({
    icon: <Piece look={THING_LOOKS[resource]} />,
    name: t(`stock.${resource}`),
    text: uses[resource],
  }));
}

export function legendOf(t: Text, p: Prose): LegendGroup[] {
  const goals = (list: readonly { id: string }[], look: Look): LegendEntry[] =>
    list.map(({ id }) => ({
      icon: <Piece look={look} round />,
      name: titleOf(t, id),
      text: ruleOf(t, id),
    }));
  return [
    { title: p('legend.resources'), text: p('legend.square'), entries: stocks(t, p) },
    {
      title: p('legend.held'),
      text: p('legend.held.text'),
      entries: CARD_RESOURCES.map((resource) => ({
        icon: <Piece look={THING_LOOKS[resource]} />,
        name: p(`held.${resource}`),
      })),
    },
    {
      title: p('legend.tags'),
      text: p('legend.tags.text'),
      entries: TAGS.map((tag) => ({
        icon: <Piece look={TAG_LOOKS[tag]} round />,
        name: t(`tag.${tag}`),
      })),
    },
    {
      title: p('legend.parameters'),
      entries: PARAMETERS.map((name) => ({
        icon: <Piece look={TRACK_LOOKS[name]} round />,
        name: t(`scale.${name}`),
      })),
    },
    {
      title: p('legend.signs'),
      entries: (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((sign) => ({
        icon: SIGNS[sign],
        name: p(`sign.${sign}`),
        text: p(`means.${sign}`),
      })),
    },
    {
      title: p('legend.tiles'),
      entries: TILE_TYPES.map((type) => ({
        icon: <TileToken type={type} size={36} />,
        name: tileName(t, type),
      })),
    },
    {
      title: p('legend.keys'),
      entries: (Object.keys(KEY_LOOKS) as (keyof typeof KEY_LOOKS)[]).map((key) => ({
        icon: <Piece look={KEY_LOOKS[key]} round />,
        name: p(`key.${key}`),
      })),
    },
    {
      title: t('goals.milestones'),
      text: p('legend.goals'),
      entries: goals(MILESTONES, MILESTONE_LOOK),
    },
    { title: t('goals.awards'), text: p('legend.goals'), entries: goals(AWARDS, AWARD_LOOK) },
  ];
}
