import { CARDS } from '../../../src/catalogue/heliopolis/cards';
import { CASE_NAMES, isCorner, TRACK } from '../../../src/catalogue/heliopolis/track';
import { at } from '../../../src/catalogue/lists';
import { say } from '../../engine/journal';
import { distinct, forbidden, ifAffordable, PASS } from './offers';
import type { Phase } from './state';
import { pay, takeFrom } from './supply';
import { barrackOwner, proceed, tell } from './turn';

export const constructionPhase: Phase = {
  offers: (_state, player) => [
    ...distinct(player.hand)
      .filter((id) => CARDS[id].kind === 'building')
      .map((cardId) => ({
        class: 'model.actions.cases.ActionPlayBuildingCard',
        cardId,
        ...(player.buildings.includes(cardId)
          ? forbidden('Déjà construit')
          : ifAffordable(player, CARDS[cardId].cost)),
      })),
    PASS,
  ],

  play(draft, player, { cardId }) {
    const id = takeFrom(player.hand, cardId);
    pay(player, CARDS[id].cost);
    player.buildings.push(id);
    tell(draft, say`construit ${CARDS[id].name}`, { card: id });
    proceed(draft);
  },
};

export const barrackPhase: Phase = {
  offers(state, player) {
    const nbResources = player.barracks.length;
    const verdict = ifAffordable(player, { WOOD: nbResources });
    const sites = TRACK.map((caseType, caseNumber) => ({
      class: 'model.actions.cases.ActionAddBarrack',
      caseNumber,
      caseType,
      nbResources,
      ...verdict,
    }));
    return [
      ...sites.filter(
        ({ caseNumber }) => !isCorner(caseNumber) && !barrackOwner(state, caseNumber),
      ),
      PASS,
    ];
  },

  play(draft, player, { caseNumber = 0, nbResources }) {
    pay(player, { WOOD: nbResources });
    player.barracks.push(caseNumber);
    tell(
      draft,
      say`bâtit ${'une caserne'} en case ${caseNumber} (${CASE_NAMES[at(TRACK, caseNumber)]})`,
    );
    proceed(draft);
  },
};
