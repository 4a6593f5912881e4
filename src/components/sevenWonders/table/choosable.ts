import { type OfKind, only } from '../../../catalogue/moves';
import { readOffers, type SevenWondersOffer } from '../../../catalogue/sevenWonders/moves';
import { isAllowed } from '../../../protocol/action';
import type { Building, SevenWondersAction } from '../../../protocol/sevenWonders';
import { switchedTo, type Tab, type TurnChoice, type Way, waysAmong } from '../turnChoice';
import { cardsOf } from '../view';

/** Building a card, or a stage with it. */
export interface Use {
  /** Cheapest first. None when it is refused. */
  ways: Way[];
  /** The way that would be taken: the cheapest, unless another was picked. */
  way: Way | undefined;
}

/** A card of a turn or of a recruitment. */
export interface Playable {
  card: Building;
  isDuplicate: boolean;
  play: Use;
  /** Undefined when no stage is on offer. */
  stage: Use | undefined;
  discard: SevenWondersAction | undefined;
}

export interface Choosable {
  playables: Playable[];
  selected: Playable | undefined;
  /** What Enter does with the selected card. */
  main: Tab;
  /** Cards that one click decides: a leader to keep or to bury, a card of the discard pile. */
  picks: OfKind<SevenWondersOffer, 'keep' | 'play' | 'bury'>[];
  faces: OfKind<SevenWondersOffer, 'chooseFace'>[];
  splits: OfKind<SevenWondersOffer, 'loseCoins'>[];
  pass: SevenWondersAction | undefined;
}

const isPossible = ({ action }: SevenWondersOffer): boolean => isAllowed(action);

function playablesOf(offers: SevenWondersOffer[], choice: TurnChoice | undefined): Playable[] {
  const uses = only(offers, 'play', 'stage', 'discard');
  return cardsOf(uses).map((card, index) => {
    const ofCard = uses.filter((offer) => offer.card.idname === card.idname);
    function paidFor(tab: Tab): Use {
      const ways = waysAmong(only(ofCard, tab));
      const isPicked = choice && (tab === 'stage' || choice.index === index);
      return { ways, way: ways[isPicked ? switchedTo(choice, tab).way : 0] ?? ways[0] };
    }
    return {
      card,
      isDuplicate: only(ofCard, 'play').some((offer) => offer.isDuplicate),
      play: paidFor('play'),
      stage: only(ofCard, 'stage').length > 0 ? paidFor('stage') : undefined,
      discard: only(ofCard, 'discard').find(isPossible)?.action,
    };
  });
}

/** What may be chosen on the table. Each list is in the order of the phone's panel. */
export function choosable(
  phase: string,
  actions: readonly SevenWondersAction[],
  choice?: TurnChoice,
): Choosable {
  const offers = readOffers(phase, actions);
  const isTurn = phase === 'MAIN_TURN' || phase === 'PLAY_LEADER';
  const playables = isTurn ? playablesOf(offers, choice) : [];
  const selected = choice && playables[choice.index];
  const wantsStage = choice?.tab === 'stage' || !selected?.play.way;
  return {
    playables,
    selected,
    main: wantsStage && selected?.stage?.way ? 'stage' : 'play',
    picks: isTurn ? [] : only(offers, 'keep', 'play', 'bury'),
    faces: only(offers.filter(isPossible), 'chooseFace'),
    splits: only(offers, 'loseCoins'),
    pass: only(offers, 'pass').find(isPossible)?.action,
  };
}
