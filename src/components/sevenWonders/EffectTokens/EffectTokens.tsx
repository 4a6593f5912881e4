import { Fragment, type ReactElement, type ReactNode } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import {
  BONUS_COINS,
  type Countable,
  type Effect,
  GOODS,
  RAW_MATERIALS,
  SYMBOLS,
} from '../../../catalogue/sevenWonders/effects';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Icon } from '../../ui/Icon/Icon';
import { CARD_LOOKS } from '../art';
import { Amount, Coins, Points, ResourceToken, ScienceToken, Shields } from '../pieces/pieces';
import { useText } from '../text';
import styles from './EffectTokens.module.scss';

const THING_ICONS = {
  stage: gameIcon('great-pyramid'),
  victory: gameIcon('laurels-trophy'),
  defeat: gameIcon('broken-shield'),
  purse: gameIcon('coins-pile'),
  chain: gameIcon('crossed-chains'),
};

export function Thing({ thing }: { thing: Countable | 'chain' }): ReactElement {
  if (thing in THING_ICONS) return <Icon src={THING_ICONS[thing as keyof typeof THING_ICONS]} />;
  const { band } = CARD_LOOKS[thing as keyof typeof CARD_LOOKS];
  return <span className={styles.card} style={{ background: band }} />;
}

function oneOf(options: ReactNode[]): ReactElement {
  return (
    <Amount>
      {options.map((option, index) => (
        <Fragment key={index}>
          {index > 0 && '/'}
          {option}
        </Fragment>
      ))}
    </Amount>
  );
}

function things(list: readonly (Countable | 'chain')[]): ReactElement {
  return (
    <Amount>
      {list.map((thing) => (
        <Thing key={thing} thing={thing} />
      ))}
    </Amount>
  );
}

export interface EffectTokensProps {
  effect: Effect;
}

/** An effect at a glance. It is decoration: what holds it carries the effect's sentence. */
export function EffectTokens({ effect }: EffectTokensProps): ReactElement {
  const t = useText();
  const {
    points,
    coins,
    shields,
    science,
    makes,
    discount,
    per,
    perSet,
    rebate,
    bonusOn,
    loss,
    power,
  } = effect;
  return (
    <span className={styles.effect} aria-hidden>
      {points && <Points count={points} />}
      {coins && <Coins sign="+" count={coins} />}
      {shields && <Shields count={shields} />}
      {science &&
        oneOf(
          (science === 'wild' ? SYMBOLS : [science]).map((symbol) => (
            <ScienceToken key={symbol} symbol={symbol} />
          )),
        )}
      {makes?.map((options, unit) => (
        <Fragment key={unit}>
          {oneOf(options.map((resource) => <ResourceToken key={resource} resource={resource} />))}
        </Fragment>
      ))}
      {discount && (
        <>
          <Amount>
            {discount.from.includes('left') && <Glyph name="back" />}
            <Coins count={1} />
            {discount.from.includes('right') && <Glyph name="next" />}
          </Amount>
          <Amount>
            {(discount.on === 'raw' ? RAW_MATERIALS : GOODS).map((resource) => (
              <ResourceToken key={resource} resource={resource} />
            ))}
          </Amount>
        </>
      )}
      {per && (
        <>
          {per.coins && <Coins count={per.coins} />}
          {per.points && <Points count={per.points} />}×
          <Amount>
            {per.of !== 'own' && <Glyph name="back" />}
            {things(per.each)}
            {per.of !== 'own' && <Glyph name="next" />}
          </Amount>
        </>
      )}
      {perSet && (
        <>
          <Points count={perSet.points} />×{things(perSet.colors)}
        </>
      )}
      {rebate && <>{things([rebate])} −1</>}
      {bonusOn && (
        <>
          {things([bonusOn])}
          <Glyph name="arrow" />
          <Coins count={BONUS_COINS} />
        </>
      )}
      {loss && <Coins sign="−" count={loss === 'perVictory' ? 1 : loss} />}
      {loss === 'perVictory' && <>×{things(['victory'])}</>}
      {power && <span className={styles.power}>{t(`sign.${power}`)}</span>}
    </span>
  );
}
