import type { ReactElement, ReactNode } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { shieldsOf } from '../../../catalogue/sevenWonders/city';
import type { Resource, ScienceSymbol } from '../../../catalogue/sevenWonders/effects';
import type { City } from '../../../protocol/sevenWonders';
import { Icon } from '../../ui/Icon/Icon';
import { Token, type TokenProps } from '../../ui/Token/Token';
import { useText } from '../text';
import styles from './pieces.module.scss';

const RESOURCE_LOOKS: Record<Resource, Pick<TokenProps, 'color' | 'icon'>> = {
  wood: { color: '#D9A566', icon: gameIcon('log') },
  stone: { color: '#D5D2CC', icon: gameIcon('stone-block') },
  clay: { color: '#FF9470', icon: gameIcon('clay-brick') },
  ore: { color: '#B4BBDD', icon: gameIcon('anvil') },
  glass: { color: '#86DDF2', icon: gameIcon('round-bottom-flask') },
  papyrus: { color: '#F3E6AE', icon: gameIcon('scroll-unfurled') },
  cloth: { color: '#F2A3D8', icon: gameIcon('rolled-cloth') },
};

const SYMBOL_ICONS: Record<ScienceSymbol, string> = {
  compass: gameIcon('compass'),
  gear: gameIcon('cog'),
  tablet: gameIcon('stone-tablet'),
};

/** Keeps a figure and its token on one line. */
export function Amount({ children }: { children: ReactNode }): ReactElement {
  return <span className={styles.amount}>{children}</span>;
}

export function ResourceToken({ resource }: { resource: Resource }): ReactElement {
  const t = useText();
  return <Token {...RESOURCE_LOOKS[resource]} round label={t(`resource.${resource}`)} />;
}

export function ScienceToken({ symbol }: { symbol: ScienceSymbol }): ReactElement {
  const t = useText();
  return <Token color="#A9E29A" icon={SYMBOL_ICONS[symbol]} round label={t(`symbol.${symbol}`)} />;
}

interface CountProps {
  count: number;
  /** The figure runs when a move changes it. */
  runs?: boolean;
}

const figure = (count: number, runs?: boolean): ReactNode =>
  runs ? <span data-counter>{count}</span> : count;

export function Coins({ count, runs, sign }: CountProps & { sign?: '+' | '−' }): ReactElement {
  const t = useText();
  return (
    <Amount>
      {sign}
      {figure(count, runs)}{' '}
      <Token
        color="#FFD34E"
        icon={gameIcon('two-coins')}
        round
        label={t('token.coins', { count })}
      />
    </Amount>
  );
}

export function Shields({ count, runs }: CountProps): ReactElement {
  const t = useText();
  return (
    <Amount>
      {figure(count, runs)}{' '}
      <Token color="#FF8F80" icon={gameIcon('crossed-swords')} round label={t('token.shields')} />
    </Amount>
  );
}

export function Points({ count }: { count: number }): ReactElement {
  const t = useText();
  return (
    <Amount>
      {count} <Icon src={gameIcon('laurels')} label={t('token.points')} />
    </Amount>
  );
}

/** Each resource of a cost, after its count. */
export function Cost({ cost }: { cost: readonly Resource[] }): ReactElement {
  return (
    <span className={styles.cost}>
      {[...new Set(cost)].map((resource) => {
        const count = cost.filter((other) => other === resource).length;
        return (
          <Amount key={resource}>
            {count}
            <ResourceToken resource={resource} />
          </Amount>
        );
      })}
    </span>
  );
}

/** A figure on a dark pill, to stand over a picture. */
export function Stat({ spot, children }: { spot?: string; children: ReactNode }): ReactElement {
  return (
    <span className={styles.stat} data-spot={spot}>
      {children}
    </span>
  );
}

/** A city's coins and shields. */
export function Figures({ city }: { city: City }): ReactElement {
  return (
    <>
      <Stat spot={`coins:${city.userId}`}>
        <Coins count={city.coins} runs />
      </Stat>
      <Stat spot={`shields:${city.userId}`}>
        <Shields count={shieldsOf(city)} runs />
      </Stat>
    </>
  );
}

export function ConflictToken({ points }: { points: number }): ReactElement {
  const t = useText();
  return (
    <Token
      className={styles.conflict}
      color={points > 0 ? '#F2C572' : '#D9CFD2'}
      round={points > 0}
      label={points > 0 ? t('city.victory', { points }) : t('city.defeat')}
    >
      {points > 0 ? `+${points}` : '−1'}
    </Token>
  );
}
