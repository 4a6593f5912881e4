import { ok } from 'node:assert';
import { nextInteger, shuffled } from '../../../simulator/engine/random';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { cardsInPlay } from '../../../src/catalogue/terraforming/boxes';
import { PROJECTS } from '../../../src/catalogue/terraforming/cards';
import { SCALES } from '../../../src/catalogue/terraforming/figures';
import { PARAMETERS, RESOURCES } from '../../../src/catalogue/terraforming/vocabulary';
import { describeWholeGames } from '../../support/botGames';
import { withPilesMixed } from '../../support/secrets';

const PROJECT_IDS = new Set(PROJECTS.map(({ id }) => id));
const lookedAt = (tasks) => tasks.flatMap(({ step }) => step.cards ?? []);

function expectNone(secrets, value) {
  if (typeof value === 'object') for (const key in value) expectNone(secrets, value[key]);
  else if (typeof value === 'string' && secrets.has(value)) throw new Error(`${value} was sent`);
}

describeWholeGames(terraforming, {
  roundCap: 40,

  checkLaws({
    options,
    generation,
    players,
    deck,
    discards,
    tasks,
    parameters,
    tiles,
    milestones,
    awards,
  }) {
    const held = players.flatMap(({ hand, packet, drafted, played }) => [
      ...hand,
      ...packet,
      ...drafted,
      ...played.map(({ id }) => id),
    ]);
    const projects = [...deck, ...discards, ...lookedAt(tasks), ...held].filter((id) =>
      PROJECT_IDS.has(id),
    );
    const boxed = new Set(cardsInPlay(options).projects);
    ok(
      projects.length === boxed.size && new Set(projects).size === boxed.size,
      'a card was lost or doubled',
    );
    ok(
      projects.every((id) => boxed.has(id)),
      'a card is from a box that is off',
    );
    ok(options.venus || parameters.venus === 0, 'Venus rose');
    ok(players.length > 1 || generation <= (options.prelude ? 12 : 14), 'the solo game ran over');
    for (const { stock, production, played } of players) {
      for (const resource of RESOURCES) {
        ok(Number.isInteger(stock[resource]) && stock[resource] >= 0, `${resource} in stock`);
        ok(production[resource] >= (resource === 'money' ? -5 : 0), `${resource} production`);
      }
      ok(played.every(({ resources = 0 }) => resources >= 0));
    }
    ok(
      PARAMETERS.every(
        (name) => parameters[name] >= SCALES[name].min && parameters[name] <= SCALES[name].max,
      ),
    );
    ok(Object.values(tiles).filter(({ type }) => type === 'OCEAN').length === parameters.oceans);
    ok(Object.keys(milestones).length <= 3 && Object.keys(awards).length <= 3);
  },

  redeal: (state, seat, random) =>
    withPilesMixed(state, random, ({ deck, discards, preludeDeck, players }) => {
      const others = players.toSpliced(seat, 1);
      return [
        [deck, discards, ...others.flatMap(({ hand, packet, drafted }) => [hand, packet, drafted])],
        [preludeDeck, ...others.map(({ preludes }) => preludes)],
        others.map(({ corporations }) => corporations),
      ];
    }),

  checkSecrets(state, viewer, { log, ...sent }) {
    const secrets = new Set([
      ...state.deck,
      ...state.discards,
      ...state.preludeDeck,
      ...lookedAt(state.tasks.filter(({ seat }) => seat !== viewer)),
      ...state.players.flatMap(({ hand, packet, drafted, corporations, preludes }, seat) =>
        seat === viewer ? [] : [...hand, ...packet, ...drafted, ...corporations, ...preludes],
      ),
    ]);
    // The resource of that name is no secret.
    secrets.delete('asteroid');
    // Everyone is offered this one, so only a seat's own choice of it may be sent before the reveal.
    const { corporations = [] } = state.players[viewer] ?? {};
    if (corporations.includes('beginner')) secrets.delete('beginner');
    expectNone(secrets, sent);
    state.journal.forEach((entry, index) => {
      if (!entry.secret || entry.userId === state.players[viewer]?.userId) return;
      ok(log[index].phrase === entry.phrase && !('secret' in log[index]));
      ok(log[index].parts.join('') === terraforming.phrasebook.text(entry.phrase));
    });
  },

  fillAtRandom(offer, sent, userId, random) {
    const some = (cards, count) =>
      shuffled(random, cards)
        .slice(0, count)
        .map((card) => card.value ?? card);
    if (offer.keptCardIds)
      return {
        ...offer,
        keptCardIds: some(sent.drafted[userId], nextInteger(random, offer.maxCards + 1)),
      };
    if (offer.soldCardIds) return { ...offer, soldCardIds: some(sent.hands[userId], 1) };
    return offer.preludes ? { ...offer, preludes: some(offer.preludes, 2) } : offer;
  },
});
