import { assertIsGame, type CustomGame } from '../../../src/catalogue/custom/defineGame';
import { assertFields, GameMistake } from '../../../src/catalogue/custom/GameMistake';
import { TERMS } from '../../../src/catalogue/custom/words';
import type { Sources } from '../../../src/catalogue/language/compiled';
import { createPhrasebook } from '../../../src/catalogue/language/phrasebook';
import { createText } from '../../../src/catalogue/language/text';
import { withDefaults } from '../../../src/catalogue/options';
import type { Action } from '../../../src/protocol/action';
import type { GameState } from '../../../src/protocol/state';
import { draftOf } from '../draft';
import { isObjection } from '../objection';
import { type InputsOf } from '../offers';
import { type Random } from '../random';
import { type Bot, type Rules } from '../rules';
import type { GameCore } from '../state';
import { type RulesDescription, rulesSchema } from './description';
import {
  faultInBotMove,
  faultInInputs,
  faultInOffers,
  faultInPhrase,
  faultInResults,
  faultInRound,
  faultInSetUp,
  faultInTurn,
  faultInView,
  unstorableIn,
} from './faults';
import { randomBot } from './randomBot';
import { sampledSearch } from './sampledSearch';

/** Rules that a server, a test or the workbench can play. */
export interface CustomRules<
  S extends GameCore = GameCore,
  A extends Action = Action,
  W extends GameState = GameState,
>
  extends Rules<S, A, W>, Pick<RulesDescription<S, A, W>, 'redeal'> {
  game: Omit<CustomGame, 'say'>;
}

/**
 * Completes a game's rules with a bot and a search. A wrong field throws a `GameMistake` at once,
 * and so does a wrong state, offer, view or result when a game reaches it.
 */
export function defineRules<S extends GameCore, A extends Action, W extends GameState>(
  game: Omit<CustomGame<Sources>, 'say'>,
  description: RulesDescription<S, A, W>,
): CustomRules<S, A, W> {
  assertIsGame('defineRules', game);
  assertFields(game.key, rulesSchema, description);
  const { key, words } = game;
  const own: RulesDescription = description;
  const { version = 1, redeal } = own;
  if (version > 1 && !own.upgrade)
    throw new GameMistake(key, `version ${version} needs an upgrade, for stored games`);

  function sound<T>(value: T, faultIn: (value: T) => string | undefined): T {
    const fault = faultIn(value);
    if (fault) throw new GameMistake(key, fault);
    return value;
  }
  const offers: Rules['offers'] = (state, seat) => sound(own.offers(state, seat), faultInOffers);
  const results: Rules['results'] = (state) =>
    sound(own.results(state), (given) => faultInResults(state, given));
  const faultInState = (state: GameCore): string | undefined =>
    unstorableIn({ ...state, journal: state.journal.slice(-1) }, 'state') ??
    faultInRound(own.round(state)) ??
    faultInTurn(
      state.players.map((_player, seat) => offers(state, seat)),
      results(state) !== undefined,
    );

  const inputs: InputsOf = (offer) => sound(own.inputs?.(offer), faultInInputs);
  const book = createPhrasebook(words.messages, createText(words.messages, words.language), TERMS);
  const filled = (offer: Action, random: Random): Action =>
    own.fill && inputs(offer) ? own.fill(offer, random) : offer;
  const bot: Bot = own.bot ?? randomBot((offer, _view, _userId, random) => filled(offer, random));

  const rules: CustomRules = {
    ...own,
    key,
    game,
    version,
    offers,
    inputs,
    results,
    phrasebook: {
      text: (phrase, players) => book.text(sound(phrase, faultInPhrase), players),
      parts: (phrase, players) => book.parts(sound(phrase, faultInPhrase), players),
    },
    setUp(players, random, options) {
      const first = own.setUp(players, random, withDefaults(game.options ?? {}, options));
      return sound({ players, random, journal: [], ...sound(first, faultInSetUp) }, faultInState);
    },
    play(state, seat, action) {
      const draft = draftOf(state);
      const answer = own.play(draft, seat, action);
      if (answer === undefined) return sound(draft, faultInState);
      if (typeof answer === 'object' && answer !== null && isObjection(answer)) return answer;
      throw new GameMistake(key, 'play changes its draft, and returns nothing but an objection');
    },
    view: (state, viewer) => sound(own.view(state, viewer), faultInView),
    bot: (...asked) => sound(bot(...asked), (move) => faultInBotMove(move, inputs)),
    search: own.search ?? (redeal && sampledSearch(own, redeal, filled)),
  };
  return rules as CustomRules<S, A, W>;
}
