import { AGE_NAMES } from '../../catalogue/throughTheAges/figures';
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

/** A short game has no age after its last. */
export function describeEra(t: Text, { age, lastAge, round, lastRound }: AgesBoard): string {
  const isShort = lastAge < AGE_NAMES.indexOf('III');
  const name = ageName(isShort ? Math.min(age, lastAge) : age);
  return t(round === lastRound ? 'era.last' : 'era', { age: name, round });
}

/** What the awaited player is asked. */
export function questionIn(t: Text, state: AgesState): string | undefined {
  const question = state.board?.question;
  return t.read.text(question?.phrases?.label, namedIn(state)) ?? question?.label;
}
