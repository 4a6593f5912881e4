import { cityName } from '../../../catalogue/megawatt/france';
import { readMove } from '../../../catalogue/megawatt/moves';
import { describeFuel } from '../../../catalogue/megawatt/words';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import type { QuestionProps } from '../../frame/game';
import { useText } from '../text';
import { useSummaries } from './text';

export function Summary({ state, action }: QuestionProps<MegawattState, MegawattAction>): string {
  const [t, say] = [useText(), useSummaries()];
  const move = readMove(state.state, action);
  switch (move.kind) {
    case 'open':
      return say('open', { plant: move.plant, amount: move.amount });
    case 'raise':
      return say('raise', { plant: move.plant, amount: move.amount });
    case 'pass':
      return say('pass');
    case 'fold':
      return say('fold');
    case 'scrap':
      return say('scrap', { plant: move.plant });
    case 'buyFuel': {
      const bought = describeFuel(t, move.basket);
      return bought ? say('buyFuel', { bought, price: move.price }) : say('buyNothing');
    }
    case 'build':
      return say('build', { cities: t.and(move.cities.map(cityName)), price: move.price });
    case 'stopBuilding':
      return say('stopBuilding');
    case 'power': {
      const plants = Object.keys(move.runs).filter((plant) => move.runs[plant]?.housePowered);
      return say('power', { count: plants.length, plants: t.and(plants) });
    }
  }
}
