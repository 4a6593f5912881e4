import type { TerraformingAction } from '../../../../src/protocol/terraforming';
import type { SearchRules } from '../../../engine/search';
import { apply } from '../decisions';
import { advance } from '../generation';
import type { Terraforming } from '../state';
import { candidates, instinct } from './candidates';
import { evaluate } from './evaluate';
import { horizonOf } from './horizon';
import { conceal, dealUnseen } from './secrets';
import type { Judgement } from './weights';
import weights from './weights.json' with { type: 'json' };

/**
 * With more generations than this to come, a seat rehearses its own while the rivals pass: their
 * imagined hands would cost three times as much, and bring more noise than news.
 */
const ENDGAME = 1.2;

/** `normal` plays like a newcomer: few cards, many standard projects, and no plan for tags, goals or cities. */
const CASUAL = {
  scienceTag: 0,
  jovianTag: 0,
  earthTag: 0,
  venusTag: 0,
  otherTag: 0,
  tagForHand: 0,
  milestone: 0,
  unfundedAward: 0,
  action: 0,
  trigger: 0,
  discount: 0,
  cardPoint: 0.3,
  harm: 0,
  marsFirst: 0,
  greenerySite: 0,
  cityRoom: 0,
  cityRoomPerGreenery: 0,
  citySite: 0,
  rivalCity: 0,
  holdBack: 0,
  faith: 0.3,
  openingFaith: 0.3,
  awardRival: 0,
  growth: 0.06,
  projectThrift: 0.2,
  projectThriftPerHand: 0,
  awardPatience: 30,
} satisfies Partial<Judgement>;

export const search: SearchRules<Terraforming, TerraformingAction, Judgement> = {
  weights,
  efforts: {
    normal: { width: 2, moves: 1, worlds: 1, blindSpots: CASUAL },
    strong: { width: 6, moves: 240, worlds: 4 },
  },
  conceal,
  imagine(draft, seat, random) {
    dealUnseen(draft, seat, random);
    const horizon = horizonOf(draft, weights);
    if (horizon > ENDGAME) draft.rehearsal = { seat, lastGeneration: draft.generation + horizon };
  },
  candidates,
  instinct,
  apply(world, seat, action) {
    const objection = apply(world, seat, action);
    if (objection) throw new Error(`a rollout's move was refused: ${objection.code}`);
    advance(world);
  },
  nextSeat(world, start) {
    if (world.stage === 'over' || world.generation !== start.generation) return undefined;
    const chooser = world.players.findIndex(({ choosing }) => choosing);
    return world.tasks[0]?.seat ?? (chooser < 0 ? world.active : chooser);
  },
  evaluate,
};
