import { type MegawattMove, readOffers } from '../../../catalogue/megawatt/moves';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import { useDraft } from '../../frame/draft';
import type { TableProps } from '../../frame/game';
import type { MegawattViewProps } from '../view';
import { type Choosable, choosable, type Picks } from './choosable';

/** What each area of the table is given. */
export interface Play extends Choosable {
  view: MegawattViewProps;
  picks: Partial<Picks>;
  pick: { [Name in keyof Picks]: (value: Picks[Name]) => void };
  /** The move that the confirmation asks about, or that a replay shows. */
  asked: MegawattMove | undefined;
  onChoose: (action: MegawattAction) => void;
}

export interface AreaProps {
  play: Play;
  className?: string;
}

function usePick<Name extends keyof Picks>(
  name: Name,
): [Picks[Name] | undefined, (value: Picks[Name]) => void] {
  return useDraft<Picks[Name] | undefined>(name, undefined);
}

export function usePlay({
  state,
  userId,
  actions,
  chosen,
  onChoose,
}: TableProps<MegawattState, MegawattAction>): Play {
  const [bid, setBid] = usePick('bid');
  const [plant, setPlant] = usePick('plant');
  const [basket, setBasket] = usePick('basket');
  const [city, setCity] = usePick('city');
  const [runs, setRuns] = usePick('runs');
  const view = { state, userId };
  const picks = { bid, plant, basket, city, runs };
  return {
    ...choosable(view, actions, picks),
    view,
    picks,
    pick: { bid: setBid, plant: setPlant, basket: setBasket, city: setCity, runs: setRuns },
    asked: chosen && readOffers(state.state, [chosen])[0],
    onChoose,
  };
}
