import { resolve } from 'node:path';
import { megawatt } from '../../simulator/games/megawatt/rules';

export const PAIR = ['joueur1', 'joueur2'];

/** The scene that an earlier release served as a preview of Through the Ages. It has no board. */
export const WRITTEN_SCENE = resolve('fixtures/recordings/throughTheAges-4p-written.json.gz');
export const byTurn = (clients) => clients.toSorted((a, b) => b.actions.length - a.actions.length);
export const movesStored = ({ store }, gameId) => store.matches.load(gameId, megawatt).moves;
