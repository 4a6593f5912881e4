import { expect, test } from 'vitest';
import { readMove } from '../../../catalogue/terraforming/moves';
import { moments } from '../moments';
import { CATALOGUE } from '../text';
import { warningAbout } from './warnings';

const FINISHED = { temperature: 8, oxygen: 14, oceans: 9, venus: 30 };
const UNFINISHED = { temperature: 6, oxygen: 13, oceans: 8, venus: 28 };

function warning(action: object, board: object, offers: object[] = []): string | undefined {
  const { state, userId } = moments.view('turn');
  const changed = { ...state, board: { ...state.board, ...board }, actions: { [userId]: offers } };
  return warningAbout(CATALOGUE.french, { state: changed, userId }, readMove('MAIN', action));
}

test.each([
  ['ActionCard', 'asteroid', 'Température'],
  ['ActionCard', 'comet', 'Température, Océans'],
  ['ActionActivateCard', 'steelworks', 'Oxygène'],
  ['ActionCard', 'steelworks', undefined],
  ['ActionCard', 'mangrove', undefined],
  ['ActionActivateCard', 'regolith-eaters', undefined],
  ['ActionCard', 'another-server’s', undefined],
])('%s of %s is wasted on: %s', (kind, cardId, scales) => {
  const action = { class: kind, cardId };
  expect(warning(action, { parameters: FINISHED })).toBe(
    scales && `${scales} : déjà au maximum. Cet effet ne rapportera aucun NT.`,
  );
  expect(warning(action, { parameters: UNFINISHED })).toBeUndefined();
});

test.each([
  [{ actionsTaken: 0 }, true, /^Vous avez de quoi planter une forêt\.$/],
  [{ stage: 'greeneries' }, true, /dernière occasion/],
  [{ actionsTaken: 0 }, false, /^$/],
  [{ actionsTaken: 1 }, true, /^$/],
])('passing at %j, with a greenery allowed: %s', (board, ok, said) => {
  const offers = [{ class: 'ActionPlanter', ok }];
  expect(warning({ class: 'ActionPass' }, board, offers) ?? '').toMatch(said);
});
