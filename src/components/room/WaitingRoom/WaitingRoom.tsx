import { type ReactElement, useState } from 'react';
import { GAMES } from '../../../catalogue/games';
import { playerOf, playersOf } from '../../../protocol/state';
import type { IntroProps } from '../../frame/Intro/Intro';
import { SeatPicker } from '../../frame/Intro/SeatPicker';
import { useStart } from '../../frame/Intro/useStart';
import { Panel } from '../../frame/Panel/Panel';
import { RulesButton } from '../../frame/RulesButton/RulesButton';
import { TableLanguage } from '../../frame/TableLanguage/TableLanguage';
import { useText } from '../../frame/text';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { useSideways } from '../../ui/useSideways';
import { InvitationCard, type Sharing } from '../InvitationCard/InvitationCard';
import { SeatList, type SeatListProps } from '../SeatList/SeatList';
import { TableSettings, type TableSettingsProps } from '../TableSettings/TableSettings';
import { useRoomText } from '../text';
import styles from './WaitingRoom.module.scss';

/** What a waiting room does besides seats and the start. The host's part is offered to a host only. */
export type RoomControls = Sharing &
  Pick<SeatListProps, 'onAddBot' | 'onLevel' | 'onRemove'> &
  Pick<TableSettingsProps, 'televisionHref' | 'televisionSetUp' | 'onConfigure' | 'onRenew'>;

export type WaitingRoomProps = IntroProps & RoomControls;

/** Before the game, at a table that has an invitation: who is here, and how it will be played. */
export function WaitingRoom(props: WaitingRoomProps): ReactElement {
  const t = useRoomText();
  const frame = useText();
  const { gamekey, positions, state, userId, onStart, onLanguageChange } = props;
  const { invite, canStart, seats = 0, private: isPrivate } = state.table ?? {};
  const [isAsking, setAsking] = useState(false);
  const isSideways = useSideways();
  const players = playersOf(state);
  const expected = players.filter((player) => player.expected).map(({ username }) => username);
  const start = useStart(state, onStart && (expected.length > 0 ? () => setAsking(true) : onStart));
  const host: Partial<RoomControls> = canStart ? props : {};
  // A guest who stands in for the host leaves the table as it was set up.
  const owner = playerOf(state, userId)?.guest ? {} : host;
  const settings = (
    <div className={styles.column}>
      <TableSettings
        gamekey={gamekey}
        state={state}
        televisionHref={props.televisionHref}
        televisionSetUp={props.televisionSetUp}
        onConfigure={owner.onConfigure}
        onRenew={owner.onRenew}
      />
      {onLanguageChange && <TableLanguage onChange={onLanguageChange} />}
    </div>
  );
  return (
    <Panel
      title={positions ? frame('intro.takeASeat') : frame('intro.filling')}
      aside={
        <p className={styles.access}>{isPrivate ? t('table.isPrivate') : t('table.isPublic')}</p>
      }
      after={isSideways && settings}
      dock={
        canStart && expected.length > 0 ? (
          <p className={styles.expected}>{frame('intro.expected', { names: t.and(expected) })}</p>
        ) : (
          start.dock
        )
      }
      buttons={start.buttons}
    >
      <div className={styles.columns}>
        <div className={styles.column}>
          {invite && (canStart || players.length < seats) && (
            <InvitationCard {...props} invite={invite} title={GAMES[gamekey].title} />
          )}
          <SeatList
            state={state}
            userId={userId}
            onAddBot={host.onAddBot}
            onLevel={host.onLevel}
            onRemove={host.onRemove}
          />
          {positions && <SeatPicker {...props} />}
          <RulesButton variant="worded" />
        </div>
        {!isSideways && settings}
      </div>
      {isAsking && (
        <Confirmation
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onStart?.();
          }}
        >
          <p>
            {expected.length > 0
              ? t.rich('startWithout', { names: t.and(expected), count: expected.length })
              : frame('tv.everybody')}
          </p>
        </Confirmation>
      )}
    </Panel>
  );
}
