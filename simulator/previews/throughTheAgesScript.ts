import type { AgesAction } from '../../src/protocol/throughTheAges';
import { say } from '../engine/journal';

export interface ScriptedTurn {
  /** The recording goes on with the first, whichever is chosen. */
  offers: AgesAction[];
  /** What the journal says of the first offer. */
  deed: string[];
  /** What each rival does afterwards. */
  rivals: string[][];
}

function offer(kind: string, name: string, description: string): AgesAction {
  return { class: `model.actions.${kind}`, name, description };
}

function barred(kind: string, name: string, reason: string): AgesAction {
  return { class: `model.actions.${kind}`, name, ok: false, reason };
}

const END_TURN = offer('ActionEndTurn', 'Finir le tour', 'Vos fermes et vos mines produisent');

export const SCRIPT: ScriptedTurn[] = [
  {
    offers: [
      offer('ActionBuild', 'Construire une mine', '1 action civile et 2 ressources'),
      offer('ActionBuild', 'Construire une ferme', '1 action civile et 2 ressources'),
      offer('ActionTakeCard', 'Prendre un dirigeant', '1 action civile'),
      barred('ActionDiscover', 'Découvrir l’irrigation', 'Il manque 2 de science'),
      END_TURN,
    ],
    deed: say`construit ${'une mine'}`,
    rivals: [
      say`prend ${'un dirigeant'}`,
      say`construit ${'une ferme'}`,
      say`recrute ${'des guerriers'}`,
    ],
  },
  {
    offers: [
      offer('ActionGrow', 'Augmenter la population', '1 action civile et 2 nourritures'),
      offer('ActionRecruit', 'Recruter des guerriers', '1 action militaire et 2 ressources'),
      barred('ActionDiscover', 'Découvrir l’irrigation', 'Il manque 1 de science'),
      END_TURN,
    ],
    deed: say`augmente ${'sa population'}`,
    rivals: [
      say`commence ${'une merveille'}`,
      say`construit ${'un temple'}`,
      say`construit ${'une mine'}`,
    ],
  },
  {
    offers: [
      offer('ActionDiscover', 'Découvrir l’irrigation', '1 action civile et 3 de science'),
      offer('ActionBuild', 'Construire un temple', '1 action civile et 3 ressources'),
      END_TURN,
    ],
    deed: say`découvre ${'l’irrigation'}`,
    rivals: [
      say`achève ${'sa merveille'}`,
      say`augmente ${'sa population'}`,
      say`prend ${'un dirigeant'}`,
    ],
  },
];

/** The culture that each seat ends with, the viewer's first. */
export const FINAL_SCORES = [9, 7, 6, 4];
