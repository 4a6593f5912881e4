import type { ReactElement } from 'react';
import { cardOf } from '../../../../catalogue/sevenWonders/cards';
import { CARD_COLORS } from '../../../../catalogue/sevenWonders/effects';
import type { Id } from '../../../../protocol/action';
import { PlayerName } from '../../../frame/PlayerName/PlayerName';
import { Piece } from '../../../wide/Piece/Piece';
import { Sheet } from '../../../wide/Sheet/Sheet';
import { GameCard } from '../../GameCard/GameCard';
import { useText } from '../../text';
import { cityOf, type WondersViewProps } from '../../view';
import { useTableText } from '../text';
import styles from './CitySheet.module.scss';
import { WonderText } from './explanations';
import { Wonder } from './Wonder';

type Props = WondersViewProps & { onClose: () => void };

function Cards({ ids, thumbnail }: { ids: Id[]; thumbnail?: boolean }): ReactElement {
  return (
    <div className={styles.cards}>
      {ids.map((id) => (
        <Piece key={id} side="right" explanation={<GameCard id={id} />}>
          <GameCard id={id} thumbnail={thumbnail} />
        </Piece>
      ))}
    </div>
  );
}

/** The whole city of the player `userId`, card by card. */
export function CitySheet({ onClose, ...view }: Props): ReactElement | null {
  const t = useText();
  const words = useTableText();
  const city = cityOf(view);
  if (!city) return null;
  const built = CARD_COLORS.flatMap((color) =>
    city.cards.filter((id) => cardOf(id).color === color),
  );
  const ids = [...built, ...city.leaders];
  return (
    <Sheet title={<PlayerName {...view} />} className={styles.sheet} onClose={onClose}>
      <div className={styles.city}>
        <div className={styles.wonder}>
          <Wonder city={city} />
          <WonderText city={city} />
          {city.debt > 0 && <b>{t('debts', { count: city.debt })}</b>}
          {city.buried.length > 0 && <h3>{words('city.buried')}</h3>}
          <Cards ids={city.buried} thumbnail />
        </div>
        {ids.length > 0 ? <Cards ids={ids} thumbnail /> : <p>{words('city.empty')}</p>}
      </div>
    </Sheet>
  );
}

export function LeadersSheet({ state, userId, onClose }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const leaders = state.players?.[userId]?.leaderToChoose ?? [];
  return (
    <Sheet title={words('city.leadersInHand')} onClose={onClose}>
      <Cards ids={leaders.map(({ building }) => building.idname)} />
      {leaders.length === 0 && <p>{t('leaders.empty')}</p>}
    </Sheet>
  );
}
