import type { ReactElement, ReactNode } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { RESOURCE_LABELS, SYMBOL_LABELS } from '../../../catalogue/sevenWonders/describe';
import type { Resource, ScienceSymbol } from '../../../catalogue/sevenWonders/effects';
import { Icon } from '../../ui/Icon/Icon';
import { Token, type TokenProps } from '../../ui/Token/Token';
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
  return <Token {...RESOURCE_LOOKS[resource]} round label={RESOURCE_LABELS[resource]} />;
}

export function ScienceToken({ symbol }: { symbol: ScienceSymbol }): ReactElement {
  return <Token color="#A9E29A" icon={SYMBOL_ICONS[symbol]} round label={SYMBOL_LABELS[symbol]} />;
}

export function Coins({ count, sign }: { count: number; sign?: '+' | '−' }): ReactElement {
  return (
    <Amount>
      {sign}
      {count}{' '}
      <Token
        color="#FFD34E"
        icon={gameIcon('two-coins')}
        round
        label={count < 2 ? 'pièce' : 'pièces'}
      />
    </Amount>
  );
}

export function Shields({ count }: { count: number }): ReactElement {
  return (
    <Amount>
      {count} <Token color="#FF8F80" icon={gameIcon('crossed-swords')} round label="boucliers" />
    </Amount>
  );
}

export function Points({ count }: { count: number }): ReactElement {
  return (
    <Amount>
      {count} <Icon src={gameIcon('laurels')} label="points" />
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
export function Stat({ children }: { children: ReactNode }): ReactElement {
  return <span className={styles.stat}>{children}</span>;
}
