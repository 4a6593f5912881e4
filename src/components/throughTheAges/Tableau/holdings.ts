import { describeGoods } from '../../../catalogue/throughTheAges/words';
import type { AgesState, Civilisation } from '../../../protocol/throughTheAges';
import { colorOf, nameOf } from '../../frame/players';
import { monuments, rulers, technologiesOf } from '../Civilisation/chips';
import type { Text } from '../text';

/** A card in play, and what lies on it. */
export interface Holding {
  card: string;
  /** All of it in words. */
  note?: string;
  workers?: number;
  blueTokens?: number;
  /** Of an unfinished wonder. */
  stagesBuilt?: number;
  /** What a tactic's armies add. */
  strength?: number;
  /** The other party to a pact or a war. */
  rival?: ReturnType<typeof colorOf>;
  /** It does nothing for now: a technology without a worker, or a ruin. */
  isIdle?: boolean;
}

function staffed(t: Text, civilisation: Civilisation): Holding[] {
  return technologiesOf(civilisation).map(([card, workers]) => {
    const blueTokens = civilisation.stock[card];
    const isBare = workers === 0 && !blueTokens;
    const note = isBare ? t('noWorker') : describeGoods(t, { population: workers, blueTokens });
    return { card, note, workers, blueTokens, isIdle: workers === 0 };
  });
}

export function holdingsOf(t: Text, civilisation: Civilisation): Holding[] {
  const { tactic, armies, site, wonders, colonies } = civilisation;
  return [
    ...staffed(t, civilisation),
    ...rulers(t, civilisation).map((ruler) =>
      ruler.card === tactic ? { ...ruler, strength: armies.bonus } : ruler,
    ),
    ...monuments(t, civilisation).map((monument) => ({
      ...monument,
      stagesBuilt: monument.card === site?.card ? site.built : undefined,
      isIdle: wonders.some(({ card, isRuin }) => isRuin && card === monument.card),
    })),
    ...colonies.map((card) => ({ card })),
  ];
}

const FEW = 8;

/** Beyond a few cards, leaves out the technologies on which nothing lies. */
export function activeHoldingsOf(t: Text, civilisation: Civilisation): Holding[] {
  const all = holdingsOf(t, civilisation);
  return all.filter(({ workers, blueTokens }) => all.length <= FEW || workers !== 0 || blueTokens);
}

/** A player's pacts and wars. */
export function tiesOf(state: AgesState, owner: string): Holding[] {
  const { pacts = [], wars = [] } = state.board ?? {};
  return [
    ...pacts.map(({ card, a, b }) => ({ card, parties: [a, b] })),
    ...wars.map(({ card, by, on }) => ({ card, parties: [by, on] })),
  ].flatMap(({ card, parties }) =>
    parties
      .filter((party) => parties.includes(owner) && party !== owner)
      .map((rival) => ({ card, note: nameOf(state, rival), rival: colorOf(state, rival) })),
  );
}
