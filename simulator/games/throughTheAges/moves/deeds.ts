/** Growing, building, upgrading, developing and wonder stages: for an action, or through a card. */
import { range, sum } from '../../../../src/catalogue/lists';
import { cardOf, cardsAmong } from '../../../../src/catalogue/throughTheAges/cards';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type {
  Deed,
  Government,
  Grant,
  Special,
  Technology,
} from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Phrase } from '../../../../src/protocol/phrase';
import type { Goods } from '../../../../src/protocol/throughTheAges';
import type { Estate } from '../civilisation/estate';
import { held } from '../civilisation/goods';
import { tally } from '../civilisation/holdings';
import { populationCost } from '../civilisation/ratings';
import { type ActionOption, billed } from './option';

export interface Licence {
  estate: Estate;
  grant: Grant;
  /** The card that grants it, and the actions that this takes in place of the deed's own. */
  through?: { card: string; fare: Goods };
}

const CIVIL = { civilActions: 1 };
const MILITARY = { militaryActions: 1 };

export const actionFor = ({ group }: Technology): Goods => (group === 'unit' ? MILITARY : CIVIL);

const viaOf = ({ through }: Licence): { via?: string } => (through ? { via: through.card } : {});
const fareOf = ({ through }: Licence, own: Goods = CIVIL): Goods => through?.fare ?? own;
const less = ({ grant }: Licence, cost: number): number =>
  grant.isFree ? 0 : cost - (grant.discount ?? 0);

function pairDiscount(estate: Estate, { branch }: Technology): number {
  const { pairDiscount: discount } = estate.traits;
  if (!discount || (branch !== 'theater' && branch !== 'library')) return 0;
  return tally(estate, [branch === 'theater' ? 'library' : 'theater']) > 0 ? discount : 0;
}

function buildingCost(estate: Estate, technology: Technology): number {
  const { cost, group, level } = technology;
  if (group !== 'urban') return cost;
  return (
    cost - Math.min(level, estate.traits.urbanDiscount ?? 0) - pairDiscount(estate, technology)
  );
}

function covered({ estate, grant: { groups, only } }: Licence): Technology[] {
  return estate.staff
    .map(({ technology }) => technology)
    .filter(({ id, group }) => (only ?? id) === id && (groups?.includes(group) ?? true));
}

function overLimit(estate: Estate, { group, branch }: Technology): Phrase | false {
  const { urbanLimit: count } = cardOf(estate.player.government, 'government');
  return (
    group === 'urban' && tally(estate, [branch]) >= count && say('reason.urbanLimit', { count })
  );
}

const emptyBank = ({ player }: Estate): Phrase | false =>
  player.yellowBank === 0 && say('reason.emptyBank');

function grow(licence: Licence): ActionOption[] {
  const { estate } = licence;
  const cost = { ...fareOf(licence), food: less(licence, populationCost(estate)) };
  return [
    billed(estate.player, { kind: 'grow', ...viaOf(licence) }, cost, {
      obstacle: emptyBank(estate),
    }),
  ];
}

function build(licence: Licence): ActionOption[] {
  const { estate } = licence;
  return covered(licence).map((technology) =>
    billed(
      estate.player,
      { kind: 'build', card: technology.id, ...viaOf(licence) },
      {
        ...fareOf(licence, actionFor(technology)),
        resources: less(licence, buildingCost(estate, technology)),
      },
      {
        obstacle:
          overLimit(estate, technology) ||
          (estate.player.idleWorkers === 0 && say('reason.noWorker')),
        isForUnits: technology.group === 'unit',
      },
    ),
  );
}

function enlist(licence: Licence): ActionOption[] {
  const { estate } = licence;
  const food = less(licence, populationCost(estate));
  return covered(licence).map(({ id, cost }) =>
    billed(
      estate.player,
      { kind: 'enlist', card: id, ...viaOf(licence) },
      { ...fareOf(licence), food, resources: less(licence, cost) },
      { obstacle: emptyBank(estate), isForUnits: true },
    ),
  );
}

function upgrades(
  licence: Licence,
  leadsTo: (from: Technology, to: Technology) => boolean,
): ActionOption[] {
  const { estate } = licence;
  const technologies = covered(licence);
  const options: ActionOption[] = [];
  for (const from of technologies) {
    if (!estate.player.workers[from.id]) continue;
    for (const to of technologies) {
      if (!leadsTo(from, to)) continue;
      const resources = less(licence, buildingCost(estate, to) - buildingCost(estate, from));
      options.push(
        billed(
          estate.player,
          { kind: 'upgrade', card: to.id, from: from.id, ...viaOf(licence) },
          { ...fareOf(licence, actionFor(to)), resources },
          {
            obstacle: from.branch !== to.branch && overLimit(estate, to),
            isForUnits: to.group === 'unit',
          },
        ),
      );
    }
  }
  return options;
}

function scienceCost(
  licence: Licence,
  card: Technology | Government | Special,
  printed: number,
): number {
  const { estate } = licence;
  const { sharedResearch = 0, theaterDiscount = 0 } = estate.traits;
  const own =
    card.kind === 'technology'
      ? pairDiscount(estate, card) + (card.branch === 'theater' ? theaterDiscount : 0)
      : 0;
  return less(licence, printed - sharedResearch - own);
}

export function researchPartner({ sources }: Estate): Estate['player'] | undefined {
  return sources.find(({ powers }) => powers.traits?.sharedResearch)?.partner;
}

function revolt(licence: Licence, card: Government, obstacle: Phrase | false): ActionOption {
  const { player, traits } = licence.estate;
  const kind = traits.militaryRevolution ? 'militaryActions' : 'civilActions';
  const science = scienceCost(licence, card, card.revolutionScience);
  const hasSpent = player.actions[kind] < player.granted[kind];
  return billed(
    player,
    { kind: 'revolt', card: card.id, ...viaOf(licence) },
    { ...fareOf(licence, {}), [kind]: held(player, kind), science },
    { obstacle: obstacle || (hasSpent && say(`reason.revolt.${kind}`)) },
  );
}

function develop(licence: Licence): ActionOption[] {
  const { player } = licence.estate;
  const partner = researchPartner(licence.estate);
  const obstacle =
    partner?.science === 0 && say('reason.partnerScience', { rival: partner.userId });
  return cardsAmong(player.civilHand, 'technology', 'government', 'special').flatMap((card) => {
    const peaceful = billed(
      player,
      { kind: 'develop', card: card.id, ...viaOf(licence) },
      { ...fareOf(licence), science: scienceCost(licence, card, card.science) },
      { obstacle, isForUnits: card.kind === 'technology' && card.group === 'unit' },
    );
    return card.kind === 'government' ? [peaceful, revolt(licence, card, obstacle)] : [peaceful];
  });
}

function stage(licence: Licence): ActionOption[] {
  const { player, traits } = licence.estate;
  if (!player.site) return [];
  const { card, built } = player.site;
  const most = licence.through ? 1 : (traits.stagesAtOnce ?? 1);
  const next = cardOf(card, 'wonder').stages.slice(built, built + most);
  return range(next.length).map((index) =>
    billed(
      player,
      { kind: 'stage', card, count: index + 1, ...viaOf(licence) },
      { ...fareOf(licence), resources: less(licence, sum(next.slice(0, index + 1))) },
    ),
  );
}

const DEEDS: Record<Deed, (licence: Licence) => ActionOption[]> = {
  grow,
  build,
  enlist,
  upgrade: (licence) =>
    upgrades(licence, (from, to) => from.branch === to.branch && from.level < to.level),
  convert: (licence) =>
    upgrades(
      licence,
      (from, to) =>
        from.group === 'urban' &&
        from.branch !== 'theater' &&
        to.branch === 'theater' &&
        from.level <= to.level,
    ),
  develop,
  stage,
};

export function deedOptions(licence: Licence): ActionOption[] {
  return licence.grant.deeds.flatMap((deed) => DEEDS[deed](licence));
}
