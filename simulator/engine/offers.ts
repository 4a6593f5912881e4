import * as v from 'valibot';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { type Action, isAllowed, kindOf } from '../../src/protocol/action';
import { type Refusal, refuse } from '../../src/protocol/outcome';
import { isEqual } from '../../src/protocol/patch';

export type InputsOf = (offer: Action) => v.ObjectEntries | undefined;

type Message = Record<string, unknown>;

export const MALFORMED = refuseAtTable('MalformedAction', 'refused.malformedAction');
export const NOT_YOUR_TURN = refuseAtTable('NotYourTurn', 'refused.notYourTurn');
const STALE = refuseAtTable('StaleOffer', 'refused.stale');
const NOT_OFFERED = refuseAtTable('NotOffered', 'refused.notOffered');
const IMPOSSIBLE = refuseAtTable('NotAllowed', 'refused.impossible');

const messageSchema = v.looseObject({ class: v.string(), offerId: v.optional(v.string()) });

function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** An offer without its texts, which may be reworded without making it another offer. */
function substanceOf(offer: Action): Message {
  const { phrases } = offer;
  if (!phrases) return offer;
  const substance: Message = {};
  for (const field in offer) {
    if (field !== 'phrases' && !(field in phrases)) substance[field] = offer[field as keyof Action];
  }
  return substance;
}

/**
 * Names each offer after its substance and the number of moves its seat has made. An id therefore
 * survives another seat's move and a restart, and is spent by its own seat's next move.
 */
export function stampOffers(offers: Action[], userId: string, movesMade: number): Action[] {
  const taken = new Set<number>();
  return offers.map((offer) => {
    let hash = fingerprint(userId + JSON.stringify(substanceOf(offer)));
    while (taken.has(hash)) hash += 1;
    taken.add(hash);
    // On Node 20, adding fields to a spread is several times slower.
    return Object.assign({}, offer, { userId, offerId: `${movesMade}.${hash.toString(36)}` });
  });
}

/** Whether `stamped` are these very offers, once named. */
export function areSameOffers(stamped: readonly Action[], offers: readonly Action[]): boolean {
  return (
    stamped.length === offers.length &&
    stamped.every((known, index) =>
      isEqual(known, { ...offers[index], userId: known.userId, offerId: known.offerId }),
    )
  );
}

/** Gives back its id to each offer that reads as it did, since a player may be about to send it. */
export function withFormerIds(former: readonly Action[], offers: readonly Action[]): Action[] {
  const asRead = ({ offerId, phrases, ...offer }: Action): Message => offer;
  return offers.map((offer) => {
    const same = former.find((other) => isEqual(asRead(other), asRead(offer)));
    return same ? { ...offer, offerId: same.offerId } : offer;
  });
}

/** What tells an offer from the others of its kind. */
function choiceIn(offer: Action | Message, inputs: v.ObjectEntries = {}): Message {
  const isExempt = (field: string): boolean =>
    ['class', 'userId', 'offerId', 'ok', 'phrases', 'changes', 'forecast'].includes(field) ||
    field in inputs;
  return Object.fromEntries(Object.entries(offer).filter(([field]) => !isExempt(field)));
}

/** The offer that a move taken straight from the rules stands for, with that move's inputs. */
export function offerTaken(
  offers: readonly Action[],
  move: Action,
  inputsOf?: InputsOf,
): Action | undefined {
  const gistOf = (action: Action): Message => ({
    ...choiceIn(substanceOf(action), inputsOf?.(action)),
    class: kindOf(action),
  });
  const wanted = gistOf(move);
  const offer = offers.find((other) => isEqual(gistOf(other), wanted));
  return offer && { ...offer, ...move };
}

/** A client that speaks only the base protocol sends no offer id, so its action is matched by value. */
function matchByValue(
  offers: readonly Action[],
  message: Message,
  inputsOf?: InputsOf,
): Action | undefined {
  const candidates = offers
    .filter((offer) => kindOf(offer) === kindOf(message))
    .map((offer) => ({ offer, choice: choiceIn(offer, inputsOf?.(offer)) }))
    .filter(({ choice }) =>
      Object.entries(choice).every(
        ([field, value]) => !(field in message) || isEqual(value, message[field]),
      ),
    );
  const whole = candidates.find(({ choice }) =>
    Object.keys(choice).every((field) => field in message),
  );
  // A message that leaves fields out must still point at one choice alone.
  const isClear = candidates.every(({ choice }) => isEqual(choice, candidates[0]?.choice));
  return (whole ?? (isClear ? candidates[0] : undefined))?.offer;
}

/** The stored offer that a client's message chooses, with the message's inputs and nothing else. */
export function resolveOffer(
  offers: readonly Action[],
  message: unknown,
  inputsOf?: InputsOf,
): Action | Refusal {
  if (!v.is(messageSchema, message)) return MALFORMED;
  if (!offers.some(isAllowed)) return NOT_YOUR_TURN;
  const { offerId } = message;
  const offer =
    offerId === undefined
      ? matchByValue(offers, message, inputsOf)
      : offers.find((candidate) => candidate.offerId === offerId);
  if (!offer) return offerId === undefined ? NOT_OFFERED : STALE;
  if (kindOf(offer) !== kindOf(message)) return NOT_OFFERED;
  if (!isAllowed(offer)) {
    if (offer.reason === undefined) return IMPOSSIBLE;
    const phrase = offer.phrases?.reason;
    return { ...refuse(IMPOSSIBLE.code, offer.reason), ...(phrase && { phrase }) };
  }
  const entries = inputsOf?.(offer);
  if (!entries) return offer;
  const inputs = v.safeParse(v.object(entries), message);
  return inputs.success ? { ...offer, ...inputs.output } : MALFORMED;
}
