import type { ReactElement } from 'react';
import { GAMES } from '../../../catalogue/games';
import { playersOf } from '../../../protocol/state';
import type { IntroProps } from '../../frame/Intro/Intro';
import { SeatPicker } from '../../frame/Intro/SeatPicker';
import { useStart } from '../../frame/Intro/useStart';
import { Panel } from '../../frame/Panel/Panel';
import { TableLanguage } from '../../frame/TableLanguage/TableLanguage';
import { useText } from '../../frame/text';
import { InvitationCard, type Sharing } from '../InvitationCard/InvitationCard';
import { SeatList, type SeatListProps } from '../SeatList/SeatList';
import { TableSettings, type TableSettingsProps } from '../TableSettings/TableSettings';
import { useRoomText } from '../text';
import styles from './WaitingRoom.module.scss';

/** What a waiting room does besides seats and the start. The host's part is offered to a host only. */
export type RoomControls = Sharing &
  Pick<SeatListProps, 'onAddBot' | 'onRemove'> &
  Pick<TableSettingsProps, 'televisionHref' | 'onConfigure' | 'onRenew'>;

export type WaitingRoomProps = IntroProps & RoomControls;

/** Before the game, at a table that has an invitation: who is here, and how it will be played. */
export function WaitingRoom(props: WaitingRoomProps): ReactElement {
  const t = useRoomText();
  const frame = useText();
  const { gamekey, positions, state, userId, televisionHref, onLanguageChange } = props;
  const { invite, canStart, seats = 0, private: isPrivate } = state.table ?? {};
  const host: Partial<RoomControls> = canStart ? props : {};
  return (
    <Panel
      title={positions ? frame('intro.takeASeat') : frame('intro.filling')}
      aside={
        <p className={styles.access}>{isPrivate ? t('table.isPrivate') : t('table.isPublic')}</p>
      }
      {...useStart(state, props.onStart)}
    >
      <div className={styles.columns}>
        <div>
          {invite && (canStart || playersOf(state).length < seats) && (
            <InvitationCard {...props} invite={invite} title={GAMES[gamekey].title} />
          )}
          <SeatList
            state={state}
            userId={userId}
            onAddBot={host.onAddBot}
            onRemove={host.onRemove}
          />
          {positions && <SeatPicker {...props} />}
        </div>
        <div>
          <TableSettings
            gamekey={gamekey}
            state={state}
            televisionHref={televisionHref}
            onConfigure={host.onConfigure}
            onRenew={host.onRenew}
          />
          {onLanguageChange && <TableLanguage onChange={onLanguageChange} />}
        </div>
      </div>
    </Panel>
  );
}
