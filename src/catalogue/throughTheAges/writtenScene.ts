import type { phrases } from './messages/fr';

/**
 * The phrases of the scene that was served before the game had rules. Its moments and the tables
 * that stored it still carry them, and the build refuses a message that no source names.
 */
export const WRITTEN_SCENE_PHRASES: (keyof typeof phrases)[] = [
  'preview',
  'buildsMine',
  'buildsFarm',
  'buildsTemple',
  'takesLeader',
  'recruits',
  'grows',
  'beginsWonder',
  'finishesWonder',
  'discoversIrrigation',
  'offer.mine',
  'offer.farm',
  'offer.temple',
  'offer.leader',
  'offer.irrigation',
  'offer.grow',
  'offer.recruit',
  'offer.endTurn',
  'cost.civil',
  'cost.resources',
  'cost.food',
  'cost.science',
  'cost.military',
  'effect.endTurn',
  'reason.science',
];
