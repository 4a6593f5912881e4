import { range } from '../../lists';
import type {
  AgesEvent,
  Card,
  Clause,
  Government,
  Pact,
  Powers,
  Tactic,
  Wonder,
} from '../vocabulary';
import { ageName, describeGoods } from '../words';
import { effectsText } from './effects';
import { playText, powerClauses } from './powers';
import { statsText } from './stats';
import { sentences, type Wording } from './wording';

type Clauses = (string | undefined)[];

export const ARMS = ['infantry', 'cavalry', 'artillery'] as const;

function government(words: Wording, card: Government): Clauses {
  const { civilActions, militaryActions, ...stats } = card.stats ?? {};
  const actions = describeGoods(words.t, { civilActions, militaryActions });
  return [
    words.w('government', { actions, limit: card.urbanLimit }),
    ...powerClauses(words, { ...card, stats }),
  ];
}

function wonder(words: Wording, card: Wonder): Clauses {
  const { t, w } = words;
  const { effects, mourningDiscount: civilActions } = card;
  return [
    ...powerClauses(words, card),
    effects && w('completed', { text: effectsText(words, effects) }),
    civilActions ? w('mourning', { goods: describeGoods(t, { civilActions }) }) : '',
  ];
}

function tactic({ t, w }: Wording, { army, bonus, outdated, level }: Tactic): Clauses {
  const troops = ARMS.flatMap((arm) => (army[arm] ? w(`troops.${arm}`, { count: army[arm] }) : []));
  return [
    w('tactic', { bonus, army: t.and(troops) }),
    outdated ? w('outdated', { bonus: outdated, ages: t.or(range(level - 1).map(ageName)) }) : '',
  ];
}

/** What follows a colon has no capital. */
const runOn = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

function pact(words: Wording, { a, b, bond, attackBonus }: Pact): Clauses {
  const { w } = words;
  const side = (label: string, powers: Powers): Clauses => {
    const [first = '', ...others] = powerClauses(words, powers);
    return [w('labelled', { label, text: runOn(first) }), ...others];
  };
  return [
    ...(a === b ? side(w('bothSides'), a) : [...side('A', a), ...side('B', b)]),
    bond && w(`bond.${bond}`),
    attackBonus ? w('attackBonus', { count: attackBonus }) : '',
  ];
}

function event(words: Wording, { clauses, finalClauses }: AgesEvent): Clauses {
  const { t, w } = words;
  const told = ({ who, on, effects }: Clause): string =>
    w(`who.${who}`, {
      text: effectsText(words, effects, { person: 'they', victim: on ?? 'rival' }),
    });
  return [
    ...clauses.map(told),
    finalClauses && w('labelled', { label: w('finalAge'), text: t.and(finalClauses.map(told)) }),
  ];
}

function clausesOf(words: Wording, card: Card): Clauses {
  const { w } = words;
  switch (card.kind) {
    case 'technology':
      return [
        w('technology', { group: card.group, stats: statsText(words, card.output) }),
        card.branch === 'air' ? w('air') : '',
      ];
    case 'government':
      return government(words, card);
    case 'special':
    case 'leader':
      return powerClauses(words, card);
    case 'wonder':
      return wonder(words, card);
    case 'action':
      return [playText(words, card)];
    case 'aggression':
      return card.effects.map((effect) => effectsText(words, [effect]));
    case 'war':
      return [
        w('winner', {
          text: effectsText(words, card.effects, { person: 'they', victim: 'loser' }),
        }),
      ];
    case 'tactic':
      return tactic(words, card);
    case 'bonus':
      return [w('bonus', card)];
    case 'pact':
      return pact(words, card);
    case 'territory':
      return [
        w('colonised', { text: effectsText(words, [{ kind: 'gain', goods: card.gain }]) }),
        w('labelled', { label: w('colony'), text: powerClauses(words, card).join('. ') }),
      ];
    case 'event':
      return event(words, card);
  }
}

/** What a card does, worded from its data. */
export const cardText = (words: Wording, card: Card): string => sentences(clausesOf(words, card));
