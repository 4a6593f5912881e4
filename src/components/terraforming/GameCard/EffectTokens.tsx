import { Fragment, type ReactElement, type ReactNode } from 'react';
import {
  type Amount,
  type Amounts,
  type Card as CardData,
  type Counted,
  type Effect,
  entriesOf,
  type Happening,
  type Modifiers,
  type Parameter,
  PARAMETERS,
  type SpecialEffect,
  type Tag,
} from '../../../catalogue/terraforming/vocabulary';
import { signed, type Thing } from '../../../catalogue/terraforming/words';
import { Glyph } from '../../ui/Glyph/Glyph';
import { AWARD_LOOK, MILESTONE_LOOK, TAG_LOOKS, THING_LOOKS, TRACK_LOOKS } from '../pieces/looks';
import { Piece, RatingPiece } from '../pieces/pieces';
import { type Label, type Text, useText } from '../text';
import { TileToken } from '../Tile/Tile';
import styles from './GameCard.module.scss';

function Word({ say }: { say: (t: Text) => string }): ReactElement {
  return <small>{say(useText())}</small>;
}

const thing = (name: Thing | undefined): ReactNode =>
  name ? <Piece look={THING_LOOKS[name]} /> : <Piece look={TAG_LOOKS.wild} />;
const tag = (name: Tag): ReactElement => <Piece key={name} look={TAG_LOOKS[name]} round />;
const tile = (type: string): ReactNode => <TileToken type={type} />;
const track = (name: Parameter | 'rating'): ReactNode =>
  name === 'rating' ? <RatingPiece /> : <Piece look={TRACK_LOOKS[name]} round />;
const word = (label: Label): ReactNode => <Word say={(t) => t(label)} />;
const ARROW = <Glyph name="arrow" />;
const CARD = thing('card');
const MONEY = thing('money');

/** Tokens that stay on one line. `production` is a brown box, and `attack` a red ring. */
export function group(
  look: 'plain' | 'production' | 'attack',
  ...parts: ReactNode[]
): ReactElement {
  return (
    <span className={styles.group} data-look={look}>
      {parts.map((part, index) => (
        <Fragment key={index}>{part}</Fragment>
      ))}
    </span>
  );
}
const line = (...parts: ReactNode[]): ReactElement => group('plain', ...parts);
const flow = (parts: ReactNode[], separator?: ReactNode): ReactNode =>
  parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && separator}
      {part}
    </Fragment>
  ));

function countedToken(what: Counted, holds?: Thing): ReactNode {
  if (Array.isArray(what)) return what.map(tag);
  if (what === 'here') return thing(holds);
  if (what === 'events' || what === 'opponentsSpace')
    return group('attack', tag(what === 'events' ? 'event' : 'space'));
  return tile(what === 'adjacentOceans' ? 'OCEAN' : 'CITY');
}

function counted(amount: Amount, token: ReactNode, isSigned = false): ReactNode {
  const count = typeof amount === 'number' ? amount : amount.each;
  const figure = isSigned || count < 0 ? signed(count) : count > 1 && count;
  return typeof amount === 'number'
    ? line(figure, token)
    : line(figure, token, '/', amount.every > 1 && amount.every, countedToken(amount.per));
}

const amounts = (goods: Amounts, isSigned?: boolean): ReactNode[] =>
  entriesOf(goods).map(([resource, amount]) => counted(amount, thing(resource), isSigned));

const SPECIALS: Record<SpecialEffect, ReactNode> = {
  colony: line(tile('CITY'), '*'),
  mineProduction: group('production', '+1', thing('steel'), '/', thing('titanium')),
  payFloater: counted(-1, thing('floater')),
  addToPlayed: line(thing('microbe'), thing('animal')),
  lookAndBuy: line(MONEY, ARROW, CARD, '?'),
  searchForLife: line(tag('microbe'), '?', thing('science')),
  discard: counted(-1, CARD),
  swapCard: line(CARD, ARROW, CARD),
  opponentsDraw: group('attack', '+1', CARD),
  claimLand: line(<Piece look={MILESTONE_LOOK} round />, tile('')),
  copyProduction: group('production', '×2', tag('building')),
  extraPrelude: word('token.prelude'),
  freeAward: <Piece look={AWARD_LOOK} round />,
  repeatAction: line(word('kind.action'), '×2'),
  raiseLowest: group('production', '+1', thing(undefined)),
  liquidate: line(group('production', '−1', thing(undefined)), ARROW, 4, thing(undefined)),
  afterRatingGain: '*',
};

function tokensOf(effect: Effect, holds?: Thing): ReactNode {
  switch (effect.kind) {
    case 'production':
      return group('production', ...amounts(effect.change, true));
    case 'gain':
      return flow(amounts(effect.goods));
    case 'pay':
      return counted(-effect.count, thing(effect.resource));
    case 'raise':
      return counted(effect.steps, track(effect.track));
    case 'place':
      return line(tile(effect.tile), effect.site && '*');
    case 'addHere':
      return counted(effect.count, thing(holds));
    case 'payHere':
      return counted(-effect.count, thing(holds));
    case 'addToCard':
      return line(counted(effect.count, thing(effect.resource)), '*');
    case 'take':
      return group('attack', counted(-1, thing(effect.resource)));
    case 'draw':
      return counted(effect.count, CARD);
    case 'dig':
      return line(
        effect.count,
        CARD,
        effect.wanted === 'floater' ? thing('floater') : tag(effect.wanted),
      );
    case 'look':
      return line(effect.keep, CARD, <Word say={(t) => t('outOf', { value: effect.see })} />);
    case 'cutProduction':
      return group('attack', group('production', counted(-effect.count, thing(effect.resource))));
    case 'remove':
      return flow(
        entriesOf(effect.goods).map(([name, count]) =>
          group('attack', counted(-count, thing(name))),
        ),
        word('token.or'),
      );
    case 'either':
      return flow(
        effect.branches.map((branch) => line(sequence(branch, holds, true))),
        word('token.or'),
      );
    case 'ifTags':
      return flow(
        [
          tokensOf(effect.otherwise),
          line(effect.atLeast, tag(effect.tag), ':', tokensOf(effect.then)),
        ],
        word('token.or'),
      );
    case 'exchange': {
      const { from, to, rate, orAdd } = effect;
      if (from === 'heatProduction') return group('production', '−X', thing('heat'), '+X', MONEY);
      const exchange = line(
        '−X',
        thing(from === 'here' ? holds : from),
        ARROW,
        `${rate > 1 ? rate : ''}X`,
        thing(to),
      );
      return orAdd
        ? flow([counted(orAdd.count, thing(holds)), exchange], word('token.or'))
        : exchange;
    }
    case 'nextCard':
    case 'playCard':
      return line(
        CARD,
        ':',
        effect.discount
          ? counted(-effect.discount, MONEY)
          : line(track('temperature'), track('oxygen'), '±'),
      );
    default:
      return SPECIALS[effect.kind];
  }
}

function isPrice(effect: Effect): boolean {
  if (effect.kind === 'production')
    return Object.values(effect.change).every((steps) => typeof steps === 'number' && steps < 0);
  return ['pay', 'payHere', 'take'].includes(effect.kind);
}

/** In an action or a branch, an arrow follows the price. */
function sequence(effects: Effect[], holds?: Thing, hasArrow = false): ReactNode {
  return flow(
    effects.flatMap((effect, index) => [
      tokensOf(effect, holds),
      hasArrow && index === 0 && isPrice(effect) && ARROW,
    ]),
  );
}

const CAUSES: Record<Happening, ReactNode> = {
  city: tile('CITY'),
  marsCity: tile('CITY'),
  ocean: tile('OCEAN'),
  greenery: tile('FOREST'),
  metalCell: line(thing('steel'), '/', thing('titanium')),
  venusStep: track('venus'),
  spaceEvent: line(tag('space'), tag('event')),
  standardProject: word('token.project'),
  costlyProject: line('20+', MONEY),
  scoringCard: word('token.points'),
  quietGeneration: line(0, track('rating')),
};

function modifierTokens(always: Modifiers, holds?: Thing): ReactNode[] {
  const { discount, paysFor } = always;
  return [
    discount &&
      line(discount.tag ? tag(discount.tag) : CARD, ':', counted(-discount.amount, MONEY)),
    always.worth &&
      line(flow(entriesOf(always.worth).map(([metal]) => thing(metal))), ': +1', MONEY),
    always.slack && line(flow(PARAMETERS.map(track)), '±2'),
    always.venusSlack && line(track('venus'), '±2'),
    paysFor &&
      line(
        thing(holds),
        `= ${paysFor.worth}`,
        paysFor.what === 'heat' ? thing('heat') : line(MONEY, tag(paysFor.what)),
      ),
    always.protects === 'habitats' &&
      line(word('token.protects'), thing('plant'), thing('animal'), thing('microbe')),
    always.cardPrice && line(CARD, `= ${always.cardPrice}`, MONEY),
    always.freeHand && line(10, CARD, '= 0', MONEY),
    always.greeneryPlants && line(always.greeneryPlants, thing('plant'), ARROW, tile('FOREST')),
    always.heatPays && line(thing('heat'), '=', MONEY),
    always.productionPays &&
      line(group('production', '+1', thing(undefined)), ':', thing(undefined)),
  ].filter(Boolean);
}

/** What a card does, as tokens: what lasts on a tinted band, then what happens once. */
export function effectTokens(card: CardData): ReactNode {
  const { holds, action, triggers = [], effects = [], firstAction = [] } = card;
  const lasting = [
    ...(action ? [sequence(action, holds, true)] : []),
    ...triggers.map(({ on, anyone, effects: results }) => {
      const cause = Array.isArray(on) ? on.map(tag) : CAUSES[on];
      return flow([line(group(anyone ? 'attack' : 'plain', cause), ':'), sequence(results, holds)]);
    }),
    ...modifierTokens(card.always ?? {}, holds),
  ];
  const once = [...effects, ...firstAction];
  if (lasting.length + once.length === 0) return card.tags.includes('wild') && tag('wild');
  return (
    <>
      {flow(lasting.map((tokens) => <span className={styles.lasting}>{tokens}</span>))}
      {sequence(once, holds)}
    </>
  );
}
