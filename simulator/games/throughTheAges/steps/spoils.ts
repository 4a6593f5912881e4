/** What the winner of an attack chooses in a rival's civilisation. */
import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { Effect } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Phrase } from '../../../../src/protocol/phrase';
import { note } from '../../../engine/journal';
import { onlyOne } from '../../../engine/tasks';
import { workersOn } from '../civilisation/estate';
import { held } from '../civilisation/goods';
import { addSpecial, changeLeader, clearSite, recount } from '../civilisation/powers';
import { pull } from '../decks';
import { choosing } from '../moves/option';
import { destroy } from '../moves/perform';
import { knows } from '../moves/taking';
import { type Ages, doNext, type Origin, type Player, playerAt, targetOf, userAt } from '../state';
import { gain, take } from '../transfers';
import { oneCard } from './choices';
import { type Handlers, question } from './handler';

const victimOf = (state: Ages, origin: Origin): Player => playerAt(state, targetOf(origin));

function noteHarm(draft: Ages, origin: Origin, phrase: (rival: string) => Phrase): void {
  const target = targetOf(origin);
  note(draft, origin.seat, phrase(userAt(draft, target)), { targets: [target] });
}

/** The different sets of as many urban buildings as the levels can reach. */
function razings(victim: Player, levels: readonly number[]): string[][] {
  const buildings = workersOn(victim, ({ group }) => group === 'urban');
  const picks = levels.reduce<number[][]>(
    (found, most) =>
      found.flatMap((picked) => [
        picked,
        ...buildings.flatMap(({ level }, index) =>
          level <= most && !picked.includes(index) ? [[...picked, index]] : [],
        ),
      ]),
    [[]],
  );
  const size = Math.max(...picks.map(({ length }) => length));
  const sets = picks
    .filter(({ length }) => length > 0 && length === size)
    .map((picked) =>
      buildings.filter((_building, index) => picked.includes(index)).map(({ id }) => id),
    );
  return [...new Map(sets.map((cards) => [cards.join(), cards])).values()];
}

const exposed = ({ leader, site }: Player): string[] => [leader ?? [], site?.card ?? []].flat();

/** Whether the victim has anything for the effect to strike. */
export function hasPrey(victim: Player, effect: Effect): boolean {
  if (effect.kind === 'raze') return razings(victim, effect.levels).length > 0;
  if (effect.kind === 'annex') return victim.colonies.length > 0;
  return effect.kind !== 'infiltrate' || exposed(victim).length > 0;
}

export const SPOILS = {
  raze: question<'raze', 'choose'>({
    phase: 'CHOICE',
    label: (task, state) => say('ask.raze', { rival: victimOf(state, task).userId }),
    offers: (state, task) =>
      razings(victimOf(state, task), task.step.levels).map((cards) =>
        choosing(say('choice.raze', { cards }), { cards }),
      ),
    obvious: onlyOne,
    answer(draft, task, { move: { cards } }) {
      for (const card of cards) destroy(draft, targetOf(task), card);
      noteHarm(draft, task, (rival) => say('razes', { cards, rival }));
      const cost = sum(cards.map((card) => cardOf(card, 'technology').cost));
      if (task.step.loots) gain(draft, task, { resources: Math.ceil(cost / 2) });
    },
  }),

  annex: oneCard<'annex'>({
    label: say('ask.annex'),
    among: (state, task) => victimOf(state, task).colonies,
    name: (card) => say('choice.seize', { card }),
    resolve(draft, task, card) {
      playerAt(draft, task.seat).colonies.push(pull(victimOf(draft, task).colonies, card));
      recount(draft, targetOf(task));
      recount(draft, task.seat);
      noteHarm(draft, task, (rival) => say('seizes', { card, rival }));
    },
  }),

  infiltrate: oneCard<'infiltrate'>({
    label: say('ask.infiltrate'),
    among: (state, task) => exposed(victimOf(state, task)),
    name: (card) => say('choice.remove', { card }),
    resolve(draft, task, card) {
      const { kind, level } = cardOf(card);
      if (kind === 'leader') changeLeader(draft, targetOf(task));
      else draft.gone.push(...clearSite(draft, targetOf(task)));
      noteHarm(draft, task, (rival) => say('removes', { card, rival }));
      gain(draft, task, { culture: task.step.culture * level });
    },
  }),

  lootScience: (draft, task) =>
    doNext(draft, task, [{ kind: 'spendMargin', left: task.margin ?? 0 }]),

  spendMargin: question<'spendMargin', 'choose'>({
    phase: 'CHOICE',
    label: ({ step }) => say('ask.loot', { count: step.left }),
    offers(state, task) {
      const { left } = task.step;
      const victim = victimOf(state, task);
      const goods = { science: Math.min(left, held(victim, 'science')) };
      return [
        ...victim.specials
          .filter(
            (card) =>
              cardOf(card, 'special').science <= left && !knows(playerAt(state, task.seat), card),
          )
          .map((card) => choosing(say('choice.seize', { card }), { cards: [card] })),
        choosing(say('choice.take', { goods }), { goods }),
      ];
    },
    obvious: onlyOne,
    answer(
      draft,
      task,
      {
        move: {
          cards: [card],
          goods = {},
        },
      },
    ) {
      if (card === undefined) return take(draft, task, goods);
      pull(victimOf(draft, task).specials, card);
      recount(draft, targetOf(task));
      addSpecial(draft, task.seat, card);
      noteHarm(draft, task, (rival) => say('seizes', { card, rival }));
      const left = task.step.left - cardOf(card, 'special').science;
      if (left > 0) doNext(draft, task, [{ kind: 'spendMargin', left }]);
    },
  }),
} satisfies Partial<Handlers>;
