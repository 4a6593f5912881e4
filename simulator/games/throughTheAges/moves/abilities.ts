import { cardsAmong } from '../../../../src/catalogue/throughTheAges/cards';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { Ability, Effect } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Phrase } from '../../../../src/protocol/phrase';
import { note } from '../../../engine/journal';
import { type Estate, sourcesOf } from '../civilisation/estate';
import { type Ages, doNext } from '../state';
import { deedOptions, type Licence } from './deeds';
import { type ActionOption, billed, isOpen } from './option';

/** The deeds that a card allows now. With none, the card itself is shown, and says why. */
export function grantedOptions(licence: Licence, idle: ActionOption['move']): ActionOption[] {
  const options = deedOptions(licence);
  if (options.some(isOpen)) return options.filter(isOpen);
  return [{ move: idle, reason: options[0]?.reason ?? say('reason.noUse') }];
}

function futility({ player }: Estate, effect: Effect): Phrase | false {
  if (effect.kind === 'settle')
    return cardsAmong(player.militaryHand, 'territory').length === 0 && say('reason.noTerritory');
  return (
    effect.kind === 'gain' &&
    'population' in effect.goods &&
    player.yellowBank === 0 &&
    say('reason.emptyBank')
  );
}

export function abilityOptions(
  { turn }: Ages,
  estate: Estate,
  phase: Ability['phase'],
): ActionOption[] {
  return estate.sources.flatMap(({ card, powers: { ability } }) => {
    if (ability?.phase !== phase) return [];
    const { grant, price = {}, effects = [] } = ability;
    const move = { kind: 'use', card } as const;
    if (turn.used.includes(card)) return [{ move, reason: say('reason.used') }];
    if (grant) return grantedOptions({ estate, grant, through: { card, fare: price } }, move);
    const obstacle = effects.map((effect) => futility(estate, effect)).find(Boolean);
    return [billed(estate.player, move, price, { obstacle })];
  });
}

export function exercise(draft: Ages, seat: number, card: string): void {
  const ability = sourcesOf(draft, seat).find((source) => source.card === card)?.powers.ability;
  if (!ability) throw new Error(`"${card}" has no power to use`);
  if (!ability.isRepeatable) draft.turn.used.push(card);
  note(draft, seat, say('uses', { card }), { card });
  doNext(draft, { seat, source: card }, ability.effects ?? []);
}
