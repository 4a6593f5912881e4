import { type AgesOffer, readOffers } from '../../catalogue/throughTheAges/moves';
import { ageName } from '../../catalogue/throughTheAges/words';
import type { AgesAction, AgesBoard, AgesState, Civilisation } from '../../protocol/throughTheAges';
import type { PanelProps, ViewProps } from '../frame/game';
import { namedIn } from '../frame/players';
import type { Text } from './text';

export type AgesViewProps = ViewProps<AgesState>;
export type AgesPanelProps = PanelProps<AgesState, AgesAction>;

/** Undefined for a spectator, and on a server that sends no board. */
export function myCivilisation({ state, userId }: AgesViewProps): Civilisation | undefined {
  return state.board?.civilisations.find((civilisation) => civilisation.userId === userId);
}

export function militaryHand({ board }: AgesState): string[] {
  return board?.secrets?.hand ?? [];
}

export function offersIn({ state, actions }: AgesPanelProps): AgesOffer[] {
  return readOffers(state.state, actions);
}

export function describeEra(t: Text, { age, round, lastRound }: AgesBoard): string {
  return t(round === lastRound ? 'era.last' : 'era', { age: ageName(age), round });
}

/** What the awaited player is asked. */
export function questionIn(t: Text, state: AgesState): string | undefined {
  const question = state.board?.question;
  return t.read.text(question?.phrases?.label, namedIn(state)) ?? question?.label;
}
