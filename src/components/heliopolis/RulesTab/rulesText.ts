import * as figures from '../../../catalogue/heliopolis/figures';
import { RICH_IN, type Side } from '../../../catalogue/heliopolis/track';
import { describeGoods } from '../../../catalogue/heliopolis/words';
import type { CaseType, God, HeliopolisBoard, Material } from '../../../protocol/heliopolis';
import type { Text } from '../text';

export function turnRules(t: Text): string[] {
  return [
    t('rules.turn.card'),
    t('rules.turn.replay', { iron: figures.REPLAY_IRON }),
    t('rules.turn.move', { steps: t.or(figures.STEPS.map(String)) }),
  ];
}

export function caseRules(t: Text, board?: HeliopolisBoard): Record<CaseType, string> {
  const names = (materials: readonly Material[]): string =>
    t.list(materials.map((material) => t(`good.${material}`)));
  const foundOn = (side: Side): string => t(`good.${RICH_IN[side]}`);
  const favourOf = (god: God): string => describeGoods(t, figures.FAVOURS[god]);
  const lot = { size: figures.LOT_SIZE, points: figures.LOT_POINTS };
  return {
    START: t('rules.START', {
      ...lot,
      gold: figures.START_GOLD,
      materials: names(figures.SOLD_AT_START),
    }),
    PROD: t('rules.PROD', {
      local: figures.LOCAL_YIELD,
      elsewhere: figures.OTHER_YIELD,
      faith: figures.FAITH_PER_YIELD,
      top: foundOn('top'),
      right: foundOn('right'),
      bottom: foundOn('bottom'),
      left: foundOn('left'),
    }),
    MARKET: t('rules.MARKET', {
      ...lot,
      limit: figures.MARKET_CARDS,
      papyrus: figures.UNLIMITED_PAPYRUS,
      materials: names(figures.SOLD_AT_MARKET),
    }),
    CONSTRUCTION: t('rules.CONSTRUCTION'),
    TEMPLE: t('rules.TEMPLE', { gold: figures.FAITH_PRICE, most: figures.FAITH_PER_VISIT }),
    RUBY: t('rules.RUBY'),
    BARRACKS: t('rules.BARRACKS', { gold: figures.BARRACK_GOLD }),
    SACRIFICE: t('rules.SACRIFICE', {
      same: figures.SAME_SYMBOLS,
      samePoints: figures.SAME_SYMBOLS_POINTS,
      different: figures.DIFFERENT_SYMBOLS,
      differentPoints: figures.DIFFERENT_SYMBOLS_POINTS,
      extra: figures.PANTHEON_POINTS,
      anubis: favourOf('anubis'),
      bastet: favourOf('bastet'),
      horus: favourOf('horus'),
      apophis: favourOf('apophis'),
    }),
    REPLAY: t('rules.REPLAY'),
    ECLIPSE: board?.withoutTheft
      ? t('rules.peacefulEclipse')
      : t('rules.ECLIPSE', { count: figures.THEFT_SIZE }),
  };
}

export function cardRules(t: Text): string[] {
  return [
    t('rules.cards.kinds'),
    t('rules.cards.layout'),
    t('rules.cards.limit', { limit: figures.HAND_LIMIT }),
  ];
}

export function scoringRules(t: Text): string[] {
  return [
    t('rules.scoring.points'),
    t('rules.scoring.holdings', {
      ruby: figures.RUBY_POINTS,
      barrack: figures.BARRACK_POINTS,
      faith: figures.FAITH_POINTS,
    }),
    t('rules.scoring.devotion', { prizes: t.and(figures.DEVOTION_POINTS.map(String)) }),
    t('rules.scoring.tie'),
  ];
}
