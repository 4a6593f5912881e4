import { deepStrictEqual, equal, ok } from 'node:assert';
import { sourcesOf } from '../../../simulator/games/throughTheAges/civilisation/estate';
import { deckOf } from '../../../simulator/games/throughTheAges/decks';
import { type Ages, seatsInPlay } from '../../../simulator/games/throughTheAges/state';
import { cardsShown } from '../../../simulator/games/throughTheAges/steps/resigning';
import { sum } from '../../../src/catalogue/lists';
import { cardOf, CIVIL_CARDS, MILITARY_CARDS } from '../../../src/catalogue/throughTheAges/cards';

/** The steps that hold their card while a player decides. */
const HOLDING = ['bid', 'colonise', 'consent'];

function checkCards(state: Ages) {
  const isWarlike = ({ kind }) => kind === 'aggression' || kind === 'war';
  const printed = [...CIVIL_CARDS, ...MILITARY_CARDS].filter(
    (card) => !(state.options.peaceful && isWarlike(card)),
  );
  const found = [
    ...state.row.filter(Boolean),
    ...[
      state.civilDeck,
      state.militaryDeck,
      state.discards,
      state.boxed,
      state.gone,
      state.commonTactics,
    ].flat(),
    ...[state.currentEvents, state.futureEvents, state.pacts, state.wars]
      .flat()
      .map(({ card }) => card),
    ...state.tasks.filter(({ step }) => HOLDING.includes(step.kind)).map(({ source }) => source),
    ...state.players.flatMap((player) => [
      ...cardsShown(player),
      ...player.militaryHand,
      ...(player.hasExclusiveTactic ? [player.tactic] : []),
    ]),
  ];
  const dealt = state.dealtFor.flatMap((players, age) => deckOf(printed, age, players));
  equal(found.sort().join(), dealt.sort().join());
}

function checkPlayer(state: Ages, seat: number) {
  const player = state.players[seat];
  const { workers, stock, idleWorkers, yellowBank, blueBank, tokens, actions, granted } = player;
  const counts = [
    idleWorkers,
    yellowBank,
    blueBank,
    player.culture,
    player.science,
    ...[workers, stock, actions, player.pools].flatMap(Object.values),
  ];
  ok(counts.every((count) => Number.isInteger(count) && count >= 0));
  equal(yellowBank + idleWorkers + sum(Object.values(workers)), tokens.yellowTokens);
  equal(blueBank + (player.site?.built ?? 0) + sum(Object.values(stock)), tokens.blueTokens);
  for (const stat of Object.keys(granted))
    equal(
      granted[stat],
      sum(sourcesOf(state, seat).map(({ powers }) => powers.stats?.[stat] ?? 0)),
    );
  const blueLost = 16 + granted.blueTokens - tokens.blueTokens;
  ok(
    blueLost >= 0 &&
      blueLost <= ['civil-unrest', 'crime-wave'].filter((id) => state.gone.includes(id)).length,
  );
  ok(
    actions.civilActions <= granted.civilActions &&
      actions.militaryActions <= granted.militaryActions,
  );
  equal(sum(Object.values(player.cultureFrom)), player.culture);
  ok(Object.keys(stock).every((card) => card in workers));
  const fields = player.specials.map((card) => cardOf(card, 'special').field);
  deepStrictEqual(fields, [...new Set(fields)]);
  // Until the first age ends, yellow tokens come only from colonies, one leader and one event.
  if (
    state.age < 2 &&
    !state.gone.includes('alexander') &&
    !state.gone.includes('uncertain-borders')
  )
    equal(tokens.yellowTokens, 25 + granted.yellowTokens);
}

export function checkLaws(state: Ages) {
  checkCards(state);
  for (const seat of seatsInPlay(state)) checkPlayer(state, seat);
  equal(state.row.length, 13);
  ok(
    state.isOver ||
      state.currentEvents.length + state.futureEvents.length === state.players.length + 2,
  );
  equal(state.tasks.length === 0, state.isOver === true);
}
