import { worded } from '../../../src/catalogue/language/phrasebook';
import { phrasebook, say } from '../../../src/catalogue/throughTheAges/phrases';
import type { Phrase } from '../../../src/protocol/phrase';
import type { AgesAction } from '../../../src/protocol/throughTheAges';

export interface ScriptedTurn {
  /** The recording goes on with the first, whichever is chosen. */
  offers: AgesAction[];
  /** What the journal says of the first offer. */
  deed: Phrase;
  /** What each rival does afterwards. */
  rivals: Phrase[];
}

function offer(kind: string, name: Phrase, description: Phrase): AgesAction {
  return { class: `model.actions.${kind}`, ...worded(phrasebook, { name, description }) };
}

function barred(kind: string, name: Phrase, reason: Phrase): AgesAction {
  return { class: `model.actions.${kind}`, ok: false, ...worded(phrasebook, { name, reason }) };
}

const END_TURN = offer('ActionEndTurn', say('offer.endTurn'), say('effect.endTurn'));

export const SCRIPT: ScriptedTurn[] = [
  {
    offers: [
      offer('ActionBuild', say('offer.mine'), say('cost.resources', { count: 2 })),
      offer('ActionBuild', say('offer.farm'), say('cost.resources', { count: 2 })),
      offer('ActionTakeCard', say('offer.leader'), say('cost.civil')),
      barred('ActionDiscover', say('offer.irrigation'), say('reason.science', { count: 2 })),
      END_TURN,
    ],
    deed: say('buildsMine'),
    rivals: [say('takesLeader'), say('buildsFarm'), say('recruits')],
  },
  {
    offers: [
      offer('ActionGrow', say('offer.grow'), say('cost.food', { count: 2 })),
      offer('ActionRecruit', say('offer.recruit'), say('cost.military', { count: 2 })),
      barred('ActionDiscover', say('offer.irrigation'), say('reason.science', { count: 1 })),
      END_TURN,
    ],
    deed: say('grows'),
    rivals: [say('beginsWonder'), say('buildsTemple'), say('buildsMine')],
  },
  {
    offers: [
      offer('ActionDiscover', say('offer.irrigation'), say('cost.science', { count: 3 })),
      offer('ActionBuild', say('offer.temple'), say('cost.resources', { count: 3 })),
      END_TURN,
    ],
    deed: say('discoversIrrigation'),
    rivals: [say('finishesWonder'), say('grows'), say('takesLeader')],
  },
];

/** The culture that each seat ends with, the viewer's first. */
export const FINAL_SCORES = [9, 7, 6, 4];
