import { CARDS } from '../../../src/catalogue/heliopolis/cards';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { isCorner, TRACK } from '../../../src/catalogue/heliopolis/track';
import { at } from '../../../src/catalogue/lists';
import type { Id } from '../../../src/protocol/action';
import { distinct, forbidden, ifAffordable, PASS } from './offers';
import type { Heliopolis, Offers, Player } from './state';
import { pay, takeFrom } from './supply';
import { barrackOwner, noteTurn, proceed } from './turn';

export const constructionOffers: Offers = (_state, player) => [
  ...distinct(player.hand)
    .filter((id) => CARDS[id].kind === 'building')
    .map((cardId) => {
      const offer = { class: 'model.actions.cases.ActionPlayBuildingCard', cardId };
      return player.buildings.includes(cardId)
        ? forbidden(offer, say('reason.alreadyBuilt'))
        : ifAffordable(player, CARDS[cardId].cost, offer);
    }),
  PASS,
];

export function construct(draft: Heliopolis, player: Player, id: Id): undefined {
  const card = takeFrom(player.hand, id);
  pay(player, CARDS[card].cost);
  player.buildings.push(card);
  noteTurn(draft, say('constructs', { card }), { card });
  proceed(draft);
}

const barrackPrice = ({ barracks }: Player): { WOOD: number } => ({ WOOD: barracks.length });

export const barrackOffers: Offers = (state, player) => {
  const price = barrackPrice(player);
  const sites = TRACK.flatMap((caseType, caseNumber) =>
    isCorner(caseNumber) || barrackOwner(state, caseNumber)
      ? []
      : ifAffordable(player, price, {
          class: 'model.actions.cases.ActionAddBarrack',
          caseNumber,
          caseType,
          nbResources: price.WOOD,
        }),
  );
  return [...sites, PASS];
};

export function addBarrack(draft: Heliopolis, player: Player, caseNumber: number): undefined {
  pay(player, barrackPrice(player));
  player.barracks.push(caseNumber);
  noteTurn(draft, say('addsBarrack', { caseNumber, caseType: at(TRACK, caseNumber) }));
  proceed(draft);
}
