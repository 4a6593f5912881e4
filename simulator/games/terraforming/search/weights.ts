import type { Weights } from '../../../engine/search';

/** The figures of weights.json. Every worth ends up in points of the final score. */
export interface Judgement extends Weights {
  /** A M€ in the last generation, in points. */
  money: number;
  /** How much more a M€ is worth for each generation still to come. */
  growth: number;
  /** A M€ kept for the next generation, against its usual worth. */
  thrift: number;
  /** The same when a standard project would take it. */
  projectThrift: number;
  /** What a full hand, which has better uses for it, adds to that. */
  projectThriftPerHand: number;
  /** The generations to come at a table of three, before any corporation is known. */
  openingHorizon: number;
  /** The steps of Mars that 100 M€ buy at the start. */
  stepsPerHundred: number;
  /** What each generation adds to that. */
  stepsPerHundredRise: number;
  /** How much faster the table terraforms with each generation. */
  incomeGrowth: number;
  /** When temperature is complete, as a share of the time left, if all three are level. */
  temperatureLife: number;
  /** The same for oxygen. */
  oxygenLife: number;
  /** The same for oceans. */
  oceansLife: number;
  /** The steps that Venus rises in a generation. */
  venusPace: number;
  /** A step of each parameter, against a plain NT. */
  temperatureStep: number;
  oxygenStep: number;
  oceansStep: number;
  venusStep: number;
  /** Steel, against the M€ that it pays. */
  steel: number;
  /** Titanium, against the M€ that it pays. */
  titanium: number;
  /** The production of a metal at which one more step is worth half the first. */
  metalPlenty: number;
  /** A plant, against its share of a greenery. */
  plant: number;
  /** A plant to come, against its share of a greenery. */
  plantProduction: number;
  /** Heat, against its share of a step. */
  heat: number;
  /** Heat to come, against its share of a step. */
  heatProduction: number;
  /** A M€ to come, against its usual worth. */
  moneyProduction: number;
  /** What energy production adds to its heat while no card needs it, in M€ production. */
  spareEnergy: number;
  /** Energy production that a card needs, in M€. */
  wantedEnergy: number;
  /** A card drawn, in M€. */
  card: number;
  /** A rival's loss, against one's own gain. */
  harm: number;
  /** What a later greenery gets from its cell and its cities, in points. */
  greenerySite: number;
  /** The chance that a free cell by a city gets a greenery, with time enough. */
  cityRoom: number;
  /** What its owner adds to that by growing the plants for a greenery every generation. */
  cityRoomPerGreenery: number;
  /** A point given to a rival's city, in points. */
  rivalCity: number;
  /** Each greenery beside a cell where a city could still stand, in points. */
  citySite: number;
  /** Each of one's own tiles near a new ocean, in points. */
  oceanShore: number;
  /** A card's action in later generations, against its full use. */
  action: number;
  /** A card's reactions, against their expected number. */
  trigger: number;
  /** A discount, against its expected uses. */
  discount: number;
  /** The cards that a player plays in a generation. */
  cardsPerGeneration: number;
  /** Each step by which requirements may be missed, in M€ production. */
  slack: number;
  /** An effect that is not looked into, in M€. */
  oddity: number;
  /** A science tag, in M€ production. */
  scienceTag: number;
  /** A Jovian tag, in M€ production. */
  jovianTag: number;
  /** An Earth tag, in M€ production. */
  earthTag: number;
  /** A Venus tag, in M€ production. */
  venusTag: number;
  /** Any other tag, in M€ production. */
  otherTag: number;
  /** A tag that a card in hand requires or counts, in points. */
  tagForHand: number;
  /** A point printed on a card, when choosing what to play. */
  cardPoint: number;
  /** The chance of a milestone that is all but reached. */
  milestone: number;
  /** How steeply that chance falls with the distance. */
  milestoneCurve: number;
  /** What is left of it when a rival is nearer. */
  milestoneBehind: number;
  /** How far a lead in an award may shift in each generation. */
  awardDoubt: number;
  /** A lead in an award that is not funded, against one that is. */
  unfundedAward: number;
  /** The points given up for each generation by which an award is funded early. */
  awardPatience: number;
  /** The points that an award gives a rival, against one's own. */
  awardRival: number;
  /** What is left of a card's promise after each generation's wait. */
  patience: number;
  /** What is left of it for each thing that its requirement lacks. */
  missingTag: number;
  /** A card's profit in the last generation, against playing it now. */
  holdBack: number;
  /** A card's promise, against the price of buying it. */
  faith: number;
  /** The same for the opening hand. */
  openingFaith: number;
  /** How much dearer a M€ is for each generation's income that the hand would take. */
  backlog: number;
  /** The M€ added to every price when moves are ranked by their return. */
  smallOutlay: number;
  /** The haste to play a discount or a reaction before other cards. */
  engineFirst: number;
  /** The haste to take a step or a cell before a rival does. */
  marsFirst: number;
}
