import type { ReactElement, ReactNode } from 'react';
import { CITIES } from '../../../catalogue/megawatt/france';
import { describeFuel } from '../../../catalogue/megawatt/words';
import type { LogEntry } from '../../../protocol/state';
import { myPosition } from '../../frame/players';
import { Score } from '../../wide/Seat/Points';
import { TableJournal } from '../../wide/TableJournal/TableJournal';
import { FuelAmounts } from '../pieces/pieces';
import { useText } from '../text';
import type { MegawattViewProps } from '../view';
import { argumentsOf } from './entries';
import { CityFacts, PlantFacts, scoreOf } from './facts';
import { useTableText } from './text';

/** The journal, where plants, cities, fuel and players are explained. */
export function Journal({
  className,
  ...view
}: MegawattViewProps & { className?: string }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state } = view;

  function explainName(text: string, entry: LogEntry): ReactNode {
    const { plant, fuel } = argumentsOf(entry);
    if (plant && text.toLowerCase() === t('plant.name', { plant }).toLowerCase())
      return <PlantFacts price={plant} />;
    if (fuel && text === describeFuel(t, fuel)) return <FuelAmounts fuel={fuel} />;
    const city = CITIES.find(({ name }) => name === text);
    return city && <CityFacts state={state} city={city.key} />;
  }

  function explainPlayer(userId: string): ReactNode {
    const player = myPosition({ state, userId });
    return player && <Score {...scoreOf(words, player)} />;
  }

  return (
    <TableJournal
      {...view}
      className={className}
      explainName={explainName}
      explainPlayer={explainPlayer}
    />
  );
}
