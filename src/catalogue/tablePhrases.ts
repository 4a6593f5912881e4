import { definePhrasebook } from './phrasebook';

/** What a table writes in the journal of any game. */
export const { say, phrasebook } = definePhrasebook(
  {
    'table.left': 'quitte la table : <b>un bot</b> finit la partie à sa place',
    'table.away': 'ne répond plus : <b>un bot</b> joue à sa place jusqu’à son retour',
    'table.person': 'reprend sa place',
    'table.rewound':
      'Des coups enregistrés étaient illisibles : la partie reprend à <b>son dernier coup intact</b>',
    'table.detour':
      'Vous avez choisi un autre coup : la rediffusion suit <b>le coup enregistré</b>.',
  },
  {},
);
