import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { type Good, type Goods, listGoods } from '../../../catalogue/heliopolis/goods';
import type { CaseType, God } from '../../../protocol/heliopolis';
import { Token } from '../../ui/Token/Token';
import { useText } from '../text';
import styles from './pieces.module.scss';

export interface Look {
  color: string;
  icon: string;
}

export const GOOD_LOOKS: Record<Good, Look> = {
  GOLD: { color: '#FFD34E', icon: gameIcon('two-coins') },
  WOOD: { color: '#D3A172', icon: gameIcon('log') },
  PAPYRUS: { color: '#A9DC8A', icon: gameIcon('scroll-unfurled') },
  FER: { color: '#C3CCDD', icon: gameIcon('anvil') },
  BRONZE: { color: '#F0A066', icon: gameIcon('metal-bar') },
  FAITH: { color: '#9FD3FF', icon: gameIcon('ankh') },
  RUBY: { color: '#FF8FA0', icon: gameIcon('cut-diamond') },
  CARD: { color: '#FBF1DC', icon: gameIcon('card-draw') },
  POINTS: { color: '#8FE3B4', icon: gameIcon('laurels') },
};

export const GOD_LOOKS: Record<God, Look> = {
  anubis: { color: '#C9A8FF', icon: gameIcon('anubis') },
  bastet: { color: '#FFD34E', icon: gameIcon('bastet') },
  horus: { color: '#9FD3FF', icon: gameIcon('horus') },
  apophis: { color: '#A9DC8A', icon: gameIcon('sand-snake') },
};

export const CASE_LOOKS: Record<CaseType, Look> = {
  START: { color: '#FFD34E', icon: gameIcon('sunrise') },
  PROD: { color: '#BFDC8A', icon: gameIcon('wheat') },
  MARKET: { color: '#6FDDCC', icon: gameIcon('amphora') },
  CONSTRUCTION: { color: '#EBC98F', icon: gameIcon('great-pyramid') },
  TEMPLE: GOOD_LOOKS.FAITH,
  RUBY: GOOD_LOOKS.RUBY,
  BARRACKS: { color: '#E5A273', icon: gameIcon('barracks-tent') },
  SACRIFICE: { color: '#FF9D6B', icon: gameIcon('fire-bowl') },
  REPLAY: { color: '#E8ECF5', icon: gameIcon('clockwise-rotation') },
  ECLIPSE: { color: '#C9A8FF', icon: gameIcon('eclipse-flare') },
};

export function GoodToken({ good }: { good: Good }): ReactElement {
  const t = useText();
  return <Token {...GOOD_LOOKS[good]} round label={t(`good.${good}`)} />;
}

export function GodToken({ god }: { god: God }): ReactElement {
  const t = useText();
  return <Token {...GOD_LOOKS[god]} round label={t(`god.${god}`)} />;
}

export function CaseToken({ type }: { type: CaseType }): ReactElement {
  const t = useText();
  return <Token {...CASE_LOOKS[type]} label={t(`case.${type}`)} />;
}

export function Amount({
  good,
  count,
  sign = '',
  spot,
}: {
  good: Good;
  count: number;
  sign?: string;
  /** Makes it a stock, whose figure runs when it changes. */
  spot?: string;
}): ReactElement {
  return (
    <span className={styles.amount} data-spot={spot}>
      {spot ? (
        <data data-counter value={count}>
          {count}
        </data>
      ) : (
        `${sign}${count}`
      )}{' '}
      <GoodToken good={good} />
    </span>
  );
}

/** The goods of which there is some, each with its count. */
export function Amounts({ goods = {}, sign }: { goods?: Goods; sign?: string }): ReactElement {
  return (
    <>
      {listGoods(goods).map(([good, count]) => (
        <Amount key={good} good={good} count={count} sign={sign} />
      ))}
    </>
  );
}
