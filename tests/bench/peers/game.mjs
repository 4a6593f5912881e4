import { readFileSync } from 'node:fs';

export const SEATS = 4;
export const [kind, folder, port] = process.argv.slice(2);
export const state = { ...JSON.parse(readFileSync(`${folder}/state.json`, 'utf8')), moves: 0 };

/** The least that a game can do, with undo off: every choice here favours boardgame.io. */
export const game = {
  name: 'bench',
  setup: () => state,
  disableUndo: true,
  moves: { play: ({ G }) => void (G.moves += 1) },
  turn: { minMoves: 1, maxMoves: 1 },
};
