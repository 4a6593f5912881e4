// What flies over the screen.
import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { cardOf } from '../../../catalogue/sevenWonders/cards';
import { cardName } from '../../../catalogue/sevenWonders/words';
import type { ColorName } from '../../../protocol/colors';
import { Icon } from '../../ui/Icon/Icon';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { Token } from '../../ui/Token/Token';
import { CARD_LOOKS } from '../art';
import { Coins } from '../pieces/pieces';
import { useText } from '../text';
import styles from './motion.module.scss';

/** A card goes under a wonder face down. */
export function CardBack(): ReactElement {
  return (
    <span className={styles.back}>
      <Icon src={gameIcon('great-pyramid')} />
    </span>
  );
}

export function CardTop({ id, builder }: { id: string; builder: ColorName }): ReactElement {
  const t = useText();
  return (
    <span className={styles.top} style={{ background: CARD_LOOKS[cardOf(id).color].band }}>
      <PlayerMark color={builder} size={14} />
      {t.find(`short.${id}`) ?? cardName(t, id)}
    </span>
  );
}

export function Purse({ coins }: { coins: number }): ReactElement {
  return (
    <span className={styles.purse}>
      <Coins count={coins} />
    </span>
  );
}

export function Unit({ of }: { of: 'coins' | 'shields' }): ReactElement {
  return of === 'coins' ? (
    <Token color="#FFD34E" icon={gameIcon('two-coins')} round />
  ) : (
    <Token color="#FF8F80" icon={gameIcon('crossed-swords')} round />
  );
}
