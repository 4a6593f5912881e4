import type { Phrase } from '../../protocol/phrase';
import type { Payment } from '../../protocol/terraforming';
import { type Context, playerName, quoted, type Terms } from '../language/phrasebook';
import { cardOf } from './cards';
import { describeEffect, describeEffects, describeRequirement } from './describe';
import type { messages } from './messages/fr';
import type { CardResource, Effect } from './vocabulary';
import {
  capitalised,
  cardName,
  cardNames,
  describePayment,
  quantity,
  reading,
  type Thing,
  tileName,
  titleOf,
  uncapitalised,
} from './words';

type In = Context<typeof messages>;

const amount = ([count, thing]: [number, Thing], { t }: In): string => quantity(t, count, thing);
const title = (id: string, { t }: In): string => titleOf(t, id);

function branch(
  { effects, holds }: { effects: Effect[]; holds?: CardResource },
  { t }: In,
): string {
  return capitalised(describeEffects(t, effects, holds));
}

function actionOf(card: string, context: In): string {
  const { action = [], holds } = cardOf(card);
  return branch({ effects: action, holds }, context);
}

/** How the arguments of a phrase are put into words. */
export const TERMS = {
  card: (id: string, { t }: In) => cardName(t, id),
  cards: (ids: string[], { t }: In) => t.and(cardNames(t, ids)),
  requirementOf: (card: string, { t }: In) => describeRequirement(t, cardOf(card).requires ?? {}),
  actionOf,
  branch,
  effect: (effect: Effect, { t }: In) => describeEffect(t, effect),
  amount,
  proceeds: amount,
  payment: (payment: Payment, { t }: In) => describePayment(t, payment),
  project: title,
  milestone: title,
  award: title,
  tile: (type: string, { t }: In) => tileName(t, type),
  degrees: (degrees: number, { t }: In) => reading(t, 'temperature', degrees),
  victim: playerName,
  obstacle: quoted,
  aside: (phrase: Phrase, context: In) => uncapitalised(quoted(phrase, context)),
} satisfies Terms<typeof messages>;
