import type { Weights } from '../../../engine/search';
import tuned from './weights.json' with { type: 'json' };

/** Worths are in final points. `tablee tune-bots sevenWonders` writes the figures. */
export interface WondersWeights extends Weights {
  /** What the first coins are worth beyond their points, at the start of the game. */
  coin: number;
  /** The number of coins beyond which more are of little use. */
  purse: number;
  /** A coin paid to a neighbour, beyond losing it. */
  gift: number;
  /** Having one, two, three of a raw material, for a whole game. */
  firstRaw: number;
  secondRaw: number;
  thirdRaw: number;
  /** Having one of a manufactured good. */
  firstGood: number;
  /** Each unit that an unbuilt stage needs. */
  wonderNeed: number;
  /** A source with n options counts for n to the minus this of each. */
  flexibility: number;
  /** The share of a resource's worth that comes from buying it at one coin, and at two. */
  cheapTrade: number;
  dearTrade: number;
  /** With fewer turns left than this, resources lose their worth. */
  demandTurns: number;
  /** What each science symbol will add to later ones, from the start. */
  symbol: number;
  /** The same for each different symbol. */
  variety: number;
  /** With fewer turns left than this, those promises fade. */
  scienceTurns: number;
  /** A point of a conflict, which a neighbour also loses. */
  war: number;
  /** The shields by which a lead may change in a turn, in the first age. */
  warDoubt: number;
  /** What each age adds to that. */
  warDoubtRise: number;
  /** Each card of a later age that a card makes free. */
  chain: number;
  /** The share of a stage's points that can be had later anyway. */
  laterStage: number;
  /** With fewer turns left for each stage than this, that share fades. */
  stageTurns: number;
  /** The share of a usual city's growth that a card which counts things may expect. */
  ownGrowth: number;
  /** The same for a card that counts sets. */
  setGrowth: number;
  /** The share of a leader's worth that counts before it is recruited. */
  heldLeader: number;
  /** The share of a leader's points that would lose nothing by waiting an age. */
  laterLeader: number;
  /** Each card or stage that a rebate will serve for. */
  rebate: number;
  /** A leader that pays coins on each event, for a whole game. */
  bonus: number;
  /** A coin that every rival loses. */
  loss: number;
  /** Keeping a once-per-age free build for a whole age. */
  spareFreeBuild: number;
  /** The lasting powers, each for a whole game. */
  lastCard: number;
  freeBuild: number;
  freeBlackCard: number;
  freeGuilds: number;
  freeLeaders: number;
  bankResource: number;
  tradeRefund: number;
  returnDefeats: number;
  scienceSets: number;
  copyGuild: number;
  /** The powers that are used once. */
  discardBuild: number;
  drawLeaders: number;
  recruit: number;
  bury: number;
}

export const WEIGHTS: WondersWeights = tuned;
