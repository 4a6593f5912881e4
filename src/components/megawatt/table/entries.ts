import type { Fuels } from '../../../protocol/megawatt';
import type { LogEntry } from '../../../protocol/state';

interface Arguments {
  plant: number;
  city: string;
  fuel: Partial<Fuels>;
  price: number;
  income: number;
  cities: number;
}

/** What an entry of the journal is about. Nothing, from a server that sends only its sentence. */
export const argumentsOf = ({ phrase }: LogEntry): Partial<Arguments> => phrase?.args ?? {};
