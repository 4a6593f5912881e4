import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  newTable: 'Create a table',
  pickABox: 'Pick a box from the shelf',
  seatRange: '{min} to {max, plural, one {# player} other {# players}}',
  preview: 'Preview',
  players: 'Players',
  fewer: 'fewer',
  more: 'more',
  botsFill: 'Bots take the empty seats.',
  previewNote: 'A short written scene, not a whole game.',
  playBots: 'Play against bots now',
  access: 'Access',
  public: 'Public',
  private: 'Private',
  privateNote: 'It will be in no list, and will not be rated.',
  inviteNext: 'Next, send its link and choose its options.',
  create: 'Create the table',

  openTables: 'Open tables',
  live: 'Updated live',
  noGame: 'No game found',
  host: 'Host: {name}',
  replay: 'Replay',
  join: 'Join',
  full: 'Full',

  inGame: 'You already are in a game',
  leaveFirst: 'Finish or leave your game first.',
  play: 'Play',
  leave: 'Leave',
  leaveQuestion:
    'Leave the table? If the game has started, a bot will finish it for you, and you will be ranked last.',
  abandonQuestion:
    'Abandon the game? You are the last person at this table: it will be deleted, with no result. Answer No to keep it for later.',
  notLeft: 'Your leaving was not confirmed.',
  lostGame: 'The server can no longer read your game of {game}. You are free to start another.',
  understood: 'OK',

  board: 'Board',
  onTelevision: 'On the TV',
  onThisScreen: 'On this screen',
  televisionNote: 'This browser becomes the TV; phones join by its code.',
  pickAGame: 'What shall we play?',
  showTable: 'Show a table by its code',
  remoteHelp: 'Move with the arrow keys, and choose with Enter.',
  resume: 'Resume {game} · {code}',
  withPlayers: '{count, plural, one {# player} other {# players}}',

  code: 'Table code',
  findTable: 'Find the table',
  playingTables: 'Games in progress',
  watch: 'Watch',

  ladder: 'Ladder',
  noLadder: 'No ladder yet',
  stats: 'Stats',
  you: '(you)',
  games: '{count, plural, one {# game} other {# games}}',
  withSamples: 'Includes sample data: games played by bots.',
});
