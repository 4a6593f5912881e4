import { megawatt } from '../../simulator/games/megawatt/rules';

export const PAIR = ['joueur1', 'joueur2'];
export const byTurn = (clients) => clients.toSorted((a, b) => b.actions.length - a.actions.length);
export const movesStored = ({ store }, gameId) => store.matches.load(gameId, megawatt).moves;
