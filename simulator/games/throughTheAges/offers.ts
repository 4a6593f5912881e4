/** Options as they go on the wire, and back. */
import { unhandled } from '../../../src/catalogue/moves';
import { cardOf } from '../../../src/catalogue/throughTheAges/cards';
import { type Move, readMove } from '../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../src/catalogue/throughTheAges/phrases';
import type { Phrase } from '../../../src/protocol/phrase';
import type { AgesAction } from '../../../src/protocol/throughTheAges';
import { estateOf } from './civilisation/estate';
import { figuresOf } from './civilisation/figures';
import { forecastOf } from './forecast';
import { optionsOf } from './interpreter';
import type { Option } from './moves/option';
import type { Ages } from './state';

function nameOf(move: Move): Phrase {
  switch (move.kind) {
    case 'grow':
    case 'endTurn':
    case 'resign':
    case 'accept':
      return say(`offer.${move.kind}`);
    case 'take':
    case 'enlist':
    case 'develop':
    case 'revolt':
    case 'playCard':
    case 'use':
    case 'playTactic':
    case 'copyTactic':
    case 'prepare':
    case 'cancelPact':
      return say(`offer.${move.kind}`, { card: move.card });
    case 'build':
    case 'destroy': {
      const { id: card, group, branch } = cardOf(move.card, 'technology');
      return group === 'unit'
        ? say(move.kind === 'build' ? 'offer.recruitUnit' : 'offer.disband', { card })
        : say(`offer.${move.kind}`, { card, branch });
    }
    case 'upgrade':
      return say('offer.upgrade', { from: move.from, card: move.card });
    case 'lead':
      return move.wonder === undefined
        ? say('offer.lead', { card: move.card })
        : say('offer.leadAndBury', { card: move.card, from: move.wonder });
    case 'stage':
      return say('offer.stage', { card: move.card, count: move.count });
    case 'attack':
      return say('offer.attack', { card: move.card, rival: move.target });
    case 'offerPact': {
      const { a, b } = cardOf(move.card, 'pact');
      return say('offer.offerPact', {
        card: move.card,
        rival: move.target,
        side: a === b ? 'both' : move.side,
      });
    }
    case 'bid':
      return say('offer.bid', { count: move.amount });
    case 'defend':
      return say('offer.defend', { party: { cards: move.cards, discards: move.discards } });
    case 'colonise':
      return say('offer.colonise', {
        party: { cards: [...move.units, ...move.cards], discards: move.discards },
      });
    case 'discard':
      return say('offer.discard', { count: move.count });
    case 'pass':
    case 'choose':
      throw new Error(`a question did not name its "${move.kind}"`);
    default:
      return unhandled(move);
  }
}

function wordingOf({ move, name = nameOf(move), reason }: Option): Record<string, Phrase> {
  const via = 'via' in move ? move.via : undefined;
  const isGranted = via !== undefined && cardOf(via).kind !== 'event';
  return {
    name: isGranted ? say('offer.via', { deed: name, card: via }) : name,
    ...(reason && { reason }),
  };
}

/** An option's action, without its words and its forecast. */
export function actionOf({ move, price, reason, cardIds }: Option): AgesAction {
  const action: AgesAction = {
    class: `model.actions.Action${move.kind.charAt(0).toUpperCase()}${move.kind.slice(1)}`,
    move,
  };
  if (price) action.price = price;
  if (cardIds) action.cardIds = cardIds;
  if (reason) action.ok = false;
  return action;
}

export function optionIn(action: AgesAction): Option {
  return { move: readMove('', action), price: action.price, cardIds: action.cardIds };
}

export function offers(state: Ages, seat: number): AgesAction[] {
  const options = optionsOf(state, seat);
  if (options.length === 0) return [];
  const figures = figuresOf(estateOf(state, seat));
  return options.map((option) => ({
    ...actionOf(option),
    ...(!option.reason && forecastOf(state, seat, figures, option)),
    phrases: wordingOf(option),
  }));
}
