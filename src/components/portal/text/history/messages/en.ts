import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  previousGames: 'Previous games',
  noPreviousGame: 'No previous game recorded',
  place: '{position, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players}',
  solo: '{outcome, select, won {Solo: won} other {Solo: lost}}',
  left: 'Left the game',
  sample: 'Sample data',
  details: 'Details',
  player: 'Player',
  position: 'Position',
  score: 'Score',
  noScores: 'No scores were recorded for this game.',
  watchAgain: 'Watch it again',
  fromMySeat: 'From my seat',
  fromTelevision: 'As on the TV',
});
