import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  eyebrow: 'Independent games studio',
  headline: 'Myths to defy,\ntables to share.',
  intro:
    'We make strategy games, and bring your friends round the board: the table on the television, your hand on your phone.',
  joinATable: 'Join a table',
  learn: 'Learn a board game in ten minutes, with no account',
  ourGames: 'Our games',
  discover: 'Discover',

  notVerified: 'Your email is still not verified',
  resend: 'Resend',

  'pitch.killingZeus': 'A tactical deck-building rogue-like on Olympus.',
  'pitch.ultraMyth': 'Fast real-time strategy, with ELO-ranked matches.',

  'sphinx.title': 'Sphinx',
  'sphinx.type': 'Building',
  'sphinx.text': 'For each Temple.',

  'aqueduct.title': 'Aqueduct',
  'aqueduct.type': 'Civilian',
  'aqueduct.effect': '+5 points',
  'aqueduct.text': 'Free if you have the Baths.',

  'dome.title': 'Domed City',
  'dome.type': 'Project',
  'dome.requirement': 'O₂ max. 7%',
  'dome.text': 'Place a city and adjust your production.',
});
