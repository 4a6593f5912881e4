import type { ReactElement, ReactNode } from 'react';
import { cardOf } from '../../../../catalogue/sevenWonders/cards';
import type { Place } from '../../../../catalogue/sevenWonders/city';
import { nameOf } from '../../../frame/players';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Piece } from '../../../wide/Piece/Piece';
import { Seat } from '../../../wide/Seat/Seat';
import { useText } from '../../text';
import type { WondersViewProps } from '../../view';
import type { Drawn } from '../hints';
import { useTableText } from '../text';
import { Built } from './Built';
import styles from './City.module.scss';
import { columnsOf } from './columns';
import { CityPoints } from './explanations';
import { Wonder } from './Wonder';

/** A narrow city has room for the names of this many cards. */
const ROOMY = 10;

export interface CityProps extends WondersViewProps {
  place: Place;
  /** Lays out a player's cards. */
  onOpen: (userId: string) => void;
}

interface Props extends CityProps {
  relation?: string;
  drawn?: Drawn;
  onStage?: () => void;
  /** After its leaders. */
  children?: ReactNode;
}

/** A city in full: its wonder, and the top of each card that it has built. */
export function NearCity({ state, userId, place, drawn, ...props }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const { city } = place;
  const owner = city.userId;
  const { picked } = state.board ?? {};
  const hasChosen = picked !== undefined && state.awaited?.includes(owner) === false;
  return (
    <Seat
      state={state}
      userId={userId}
      owner={owner}
      className={styles.city}
      remark={<span className={styles.relation}>{props.relation}</span>}
      aside={
        <>
          {hasChosen && (
            <span role="img" aria-label={words('city.chosen')} className={styles.chosen}>
              <Glyph name="check" />
            </span>
          )}
          <CityPoints state={state} place={place} />
        </>
      }
    >
      <div className={styles.body}>
        <Wonder city={city} drawn={drawn} onStage={props.onStage} />
        <div className={styles.columns} data-crowded={city.cards.length > ROOMY || undefined}>
          {columnsOf(city.cards).map((column, index) => (
            <div key={index}>
              {column.map((card) => (
                <Built key={card.id} card={card} owner={owner} drawn={drawn} />
              ))}
            </div>
          ))}
        </div>
        <div className={styles.foot}>
          {city.leaders.map((id) => (
            <Built key={id} card={cardOf(id)} owner={owner} />
          ))}
          {city.buried.map((id) => (
            <Built key={id} card={cardOf(id)} owner={owner} isBuried />
          ))}
          {props.children}
          {city.debt > 0 && <b className={styles.debt}>{t('debts', { count: city.debt })}</b>}
          <Piece
            className={styles.open}
            label={words('city.open', { name: nameOf(state, owner) })}
            explanation={words('city.cards')}
            onPick={() => props.onOpen(owner)}
          >
            <Glyph name="search" />
          </Piece>
        </div>
      </div>
    </Seat>
  );
}
