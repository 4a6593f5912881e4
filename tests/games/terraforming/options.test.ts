import { describe, expect, test } from 'vitest';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { readRecording } from '../../../simulator/recordings/files';
import { withDefaults } from '../../../src/catalogue/options';
import { cardsInPlay } from '../../../src/catalogue/terraforming/boxes';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { OPTIONS } from '../../../src/catalogue/terraforming/options';
import { statesOf } from '../../../src/protocol/recording';
import {
  cell,
  gameWith,
  journal,
  MAXED,
  me,
  moves,
  newGame,
  offers,
  passAll,
  phase,
  play,
  position,
  project,
} from './support';

const cardsWith = (options) => cardsInPlay(withDefaults(OPTIONS, options));
const corporation = (id) => (offer) => offer.corpoName === id;

describe('boxes', () => {
  test('the defaults are the game without options, whose board says nothing more', () => {
    expect(gameWith(withDefaults(OPTIONS))).toEqual(newGame(2));
    const { board } = terraforming.view(newGame(2), 0);
    expect(Object.keys(board!).filter((key) => /map|venus|lastGen/i.test(key))).toEqual([]);
  });

  test('a seed deals what it dealt before there were options', () => {
    const recording = readRecording('fixtures/recordings/terraforming-4p-73.json.gz');
    const dealt = statesOf(recording, 0).find((state) => state?.board);
    const { drafted, preludes, availableCorpos, board } = terraforming.view(
      gameWith({}, 4, '73'),
      0,
    );
    expect([drafted, preludes, availableCorpos, board]).toEqual([
      dealt.drafted,
      dealt.preludes,
      dealt.availableCorpos,
      dealt.board,
    ]);
  });

  test.each([
    [{}, 266, 29, 35],
    [{ corporateEra: false }, 195, 27, 35],
    [{ prelude: false }, 259, 24, 0],
    [{ venus: false }, 215, 23, 35],
    [{ corporateEra: false, prelude: false, venus: false }, 137, 16, 0],
  ])('%j plays with %i projects, %i corporations and %i preludes', (options, ...counts) => {
    const { projects, corporations, preludes } = cardsWith(options);
    expect([projects.length, corporations.length, preludes.length]).toEqual(counts);
    const { deck, preludeDeck, players } = gameWith(options, 4);
    const dealt = (list) => players.flatMap((player) => player[list]);
    expect([...deck, ...dealt('drafted')].sort()).toEqual(projects.toSorted());
    expect([...preludeDeck, ...dealt('preludes')].sort()).toEqual(preludes.toSorted());
    expect(corporations).toEqual(expect.arrayContaining(dealt('corporations')));
  });

  test('no card that stays needs Venus, its floaters, or preludes', () => {
    const naming = (options, pattern) =>
      Object.values(cardsWith(options))
        .flat()
        .filter((id) => pattern.test(JSON.stringify(cardOf(id))));
    expect(naming({ venus: false }, /venus|floater/i)).toEqual([]);
    expect(naming({ prelude: false }, /prelude/i)).toEqual([]);
    expect(naming({}, /floater/)).toEqual(expect.arrayContaining(['stormcraft', 'titan-shuttles']));
  });

  test('without Corporate Era, every production starts at 1', () => {
    expect(Object.values(me(gameWith({ corporateEra: false })).production)).toEqual([
      1, 1, 1, 1, 1, 1,
    ]);
    expect(Object.values(me(newGame(2)).production)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('without Prelude, the purchase follows the corporation, and then the first turn', () => {
    let state = gameWith({ prelude: false });
    for (const seat of [0, 1]) {
      state = play(state, seat, 'CorpoChoiceAction');
      expect(phase(state, seat)).toBe('END_DRAFT');
      state = play(state, seat, 'EndDraftAction');
    }
    expect(state.stage).toBe('actions');
    expect(state.players.map(({ played }) => played.length)).toEqual([1, 1]);
  });

  test('without Venus, there is no track, project, milestone or award of it', () => {
    const state = position([{}], { options: { venus: false } });
    const sent = terraforming.view(state, 0);
    expect(sent.board!.withoutVenus).toBe(true);
    expect(JSON.stringify([sent, offers(state)])).not.toMatch(/VENUS|AERONAUTE|VENUPHILE/);
    expect(offers(position([{}])).some(project('VENUS'))).toBe(true);
  });
});

test('without the draft, each player is dealt 4 cards and buys any of them', () => {
  const dealt = passAll(position([{}, {}], { options: { draft: false } }));
  expect(dealt.players.map(({ drafted, packet }) => [drafted.length, packet.length])).toEqual([
    [4, 0],
    [4, 0],
  ]);
  expect([phase(dealt, 0), phase(dealt, 1)]).toEqual(['END_DRAFT', 'END_DRAFT']);
  const kept = me(dealt).drafted.slice(0, 3);
  const bought = play(dealt, 0, 'EndDraftAction', { keptCardIds: kept });
  expect([me(bought).hand, me(bought).stock.money]).toEqual([kept, 100 + 20 - 9]);
});

describe('the Beginner Corporation', () => {
  test('is a third choice for everyone, and only with its option', () => {
    const state = gameWith({ beginner: true });
    for (const seat of [0, 1])
      expect(offers(state, seat).map(({ corpoName }) => corpoName)).toEqual([
        ...newGame(2).players[seat].corporations,
        'beginner',
      ]);
  });

  test('starts with 42 M€ and its 10 cards, and two players may both lead it', () => {
    const start = gameWith({ beginner: true, prelude: false });
    const waiting = play(start, 0, corporation('beginner'));
    expect(offers(waiting)).toEqual([]);
    expect(terraforming.view(waiting, 1).board!.players.map(({ handSize }) => handSize)).toEqual([
      0, 0,
    ]);
    const state = play(waiting, 1, corporation('beginner'));
    expect(state.stage).toBe('actions');
    state.players.forEach(({ stock, hand, drafted }, seat) =>
      expect([stock.money, hand, drafted]).toEqual([42, start.players[seat].drafted, []]),
    );
  });

  test('still picks its preludes, and pays for later cards', () => {
    const chosen = play(gameWith({ beginner: true }), 0, corporation('beginner'));
    const kept = play(chosen, 0, 'PreludeAction', { preludes: me(chosen).preludes.slice(0, 2) });
    expect([me(kept).preludes.length, offers(kept)]).toEqual([2, []]);
    const later = passAll(position([{ played: { beginner: 0 } }], { options: { draft: false } }));
    expect(offers(later)).toMatchObject([{ cost: 3 }]);
  });
});

describe('the World Government', () => {
  const sitting = (parameters = {}, seats = [{}, {}]) =>
    passAll(position(seats, { options: { worldGovernment: true }, parameters }));
  const decree = (name) => (offer) => offer.parameter === name;
  const positions = ({ players }) =>
    players.map(({ rating, stock, production, hand }) => ({ rating, stock, production, hand }));

  test('sits after production, and asks the first player for an unfinished parameter', () => {
    const state = sitting({ oxygen: 14 });
    expect([state.generation, me(state).stock.money, phase(state)]).toEqual([
      1,
      120,
      'WORLD_GOVERNMENT',
    ]);
    expect(offers(state).map(({ parameter }) => parameter)).toEqual([
      'temperature',
      'oceans',
      'venus',
    ]);
    expect(offers(state, 1)).toEqual([]);
    const next = moves(state, decree('venus'));
    expect([next.generation, next.first, phase(next)]).toEqual([2, 1, 'DRAFT']);
    expect(
      journal(next)
        .slice(-4)
        .map(({ parts }) => parts.join('')),
    ).toEqual([
      'Production, puis Gouvernement mondial',
      'décide pour le Gouvernement mondial',
      'monte Vénus à 2 %',
      'Place à la génération 2',
    ]);
  });

  test('does not sit without its option, nor when the game is ending', () => {
    expect(passAll(position([{}])).stage).toBe('draft');
    expect(sitting(MAXED).stage).toBe('over');
  });

  test('leaves one more generation to play when it finishes Mars', () => {
    const state = moves(sitting({ ...MAXED, oxygen: 13 }), decree('oxygen'));
    expect([state.parameters.oxygen, state.generation, state.stage]).toEqual([14, 2, 'draft']);
  });

  test.each([
    ['temperature', -26, -24],
    ['venus', 6, 8],
    ['venus', 14, 16],
    ['oxygen', 0, 1],
  ])('raises %s from %i to %i for no TR and no bonus', (name, from, to) => {
    const before = sitting({ [name]: from });
    const after = moves(before, decree(name));
    expect([after.parameters[name], positions(after)]).toEqual([to, positions(before)]);
    expect(me(after).hasRaisedRating).toBe(false);
  });

  test('goes on from oxygen to temperature to an ocean, which collects nothing', () => {
    const before = sitting({ oxygen: 7, temperature: -2, oceans: 1 }, [
      { played: { 'mining-guild': 0 } },
    ]);
    before.tiles.A2 = { type: 'OCEAN' };
    const after = moves(before, decree('oxygen'), cell('A1'));
    expect(after.parameters).toMatchObject({ oxygen: 8, temperature: 0, oceans: 2 });
    expect([after.tiles.A1, positions(after)]).toEqual([{ type: 'OCEAN' }, positions(before)]);
  });

  test('sets off the cards that react to anyone’s step or ocean', () => {
    const before = sitting({}, [
      { played: { 'lakefront-resorts': 0 } },
      { played: { aphrodite: 0, 'arctic-algae': 0 } },
    ]);
    expect(moves(before, decree('venus')).players[1].stock.money).toBe(122);
    const { players } = moves(before, decree('oceans'), cell('A4'));
    expect([players[0].production.money, players[1].stock.plant]).toEqual([1, 2]);
  });
});
