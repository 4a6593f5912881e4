import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import {
  botMoves,
  playMove,
  startMatch,
  viewMatch,
  withGame,
} from '../../../simulator/engine/match';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { recordedPlayers } from '../../../simulator/recordings/botGame';
import { Database } from '../../../simulator/store/database';
import { readMatches } from '../../../simulator/store/storedMatches';
import { temporaryFolder } from '../../support/simulator';
import { offers, position } from './support';

const RELEASE = 'fixtures/releases/14bd5da';
const frozen = (file: string) => gunzipSync(readFileSync(join(RELEASE, file)));
const upgrade = (state) => terraforming.upgrade!(state, 1);

/** Every position of a game that version 1 played to its end, with the move that led to it. */
function releasedGame() {
  const file = join(temporaryFolder(), 'hosted.db');
  writeFileSync(file, frozen('hosted.db.gz'));
  const db = new Database(file);
  onTestFinished(() => db.close());
  const { tables } = JSON.parse(frozen('answers.json.gz').toString());
  return [...readMatches(db, tables['finished terraforming'].gameId)];
}

test('a released game goes on from the middle of each payment as it did then', () => {
  const history = releasedGame();
  const payments = history.flatMap(({ match }, index) =>
    match.game.tasks[0]?.step.order ? [{ stored: match, next: history[index + 1] }] : [],
  );
  expect(payments.length).toBeGreaterThan(5);
  for (const { stored, next } of payments) {
    const match = withGame(terraforming, stored, upgrade(stored.game));
    const { seat, action } = next.move;
    const played = playMove(terraforming, match, seat, action).match;
    expect({ ...played.game, journal: [] }).toEqual({ ...upgrade(next.match.game), journal: [] });
    const sentences = ({ parts }) => parts;
    expect(viewMatch(terraforming, played, null).log!.map(sentences)).toEqual(
      next.match.game.journal.map(sentences),
    );
  }
});

// prettier-ignore
test.each([
  ['ActionCard', { cardId: 'mine', cost: 4 }, { kind: 'play', card: 'mine', cost: 4 }, undefined],
  ['ActionActivateCard', { cardId: 'ants' }, { kind: 'activate', card: 'ants' }, 'Fourmis'],
  ['ActionChauffer', { cost: 8 }, { kind: 'heat', cost: 8 }, 'Chauffer'],
  ['ActionStandardProject', { actionNames: 'CITY', cost: 25 }, { kind: 'project', project: 'CITY', cost: 25 }, 'Cité'],
  ['ActionObjectif', { objectives: 'MAIRE', cost: 8 }, { kind: 'milestone', milestone: 'MAIRE', cost: 8 }, 'Maire'],
  ['ActionRecompense', { recompenses: 'MINEUR', cost: 8 }, { kind: 'award', award: 'MINEUR', cost: 8 }, 'Mineur'],
])('a bill stored for %s keeps its order and its label', (kind, fields, order, label) => {
  const bill = (order) => [{ seat: 0, step: { kind: 'bill', price: { cost: 8 }, order } }];
  const action = { class: `model.actions.main.${kind}`, ...fields, ok: true };
  const stored = position([{}], { tasks: bill(action) });
  const state = upgrade(stored);
  expect([stored.tasks, state.tasks]).toStrictEqual([bill(action), bill(order)]);
  expect(terraforming.view(state, 0).board!.prompt!.label).toBe(label);
  expect(offers(state).at(-1)).toMatchObject({ cancel: true });
});

test('a game of version 2 goes on to its end as one of today that has no option', () => {
  const start = startMatch(terraforming, recordedPlayers(terraforming, 2), 'stored');
  const moves = [...botMoves(terraforming, start, 'stored')];
  const { match } = moves[60];
  const { options, ...stored } = match.game;
  const loaded = withGame(terraforming, match, terraforming.upgrade!(stored, 2));
  expect(loaded).toEqual(match);
  expect([...botMoves(terraforming, loaded, 'stored')].at(-1)).toEqual(moves.at(-1));
});

test('a bill stored by version 2 keeps its order', () => {
  const order = { kind: 'heat', cost: 8 };
  const state = position([{}], {
    tasks: [{ seat: 0, step: { kind: 'bill', price: { cost: 8 }, order } }],
  });
  const { options, ...stored } = state;
  expect(terraforming.upgrade!(stored, 2)).toStrictEqual(state);
});

test('a bill for cards bought has no order, and is left as it was', () => {
  const stored = position([{}], {
    tasks: [{ seat: 0, step: { kind: 'bill', price: { cost: 6 } } }],
  });
  expect(upgrade(stored)).toStrictEqual(stored);
  expect(terraforming.view(stored, 0).board!.prompt!.label).toBe('Achat de cartes');
});
