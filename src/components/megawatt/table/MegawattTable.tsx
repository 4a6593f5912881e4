import type { ReactElement } from 'react';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import type { TableProps } from '../../frame/game';
import { OrderSlot } from '../../frame/OrderSlot';
import { TableLayout } from '../../wide/TableLayout/TableLayout';
import { useText } from '../text';
import { eraOf } from '../view';
import { Buttons, promptOf } from './bar';
import { Company } from './Company/Company';
import { Desk } from './Desk/Desk';
import { FuelTracks } from './FuelTracks/FuelTracks';
import { Income } from './Income/Income';
import { Journal } from './Journal';
import { Market } from './Market/Market';
import styles from './MegawattTable.module.scss';
import { Phases } from './Phases/Phases';
import { TableMap } from './TableMap/TableMap';
import { useTableText } from './text';
import { usePlay } from './usePlay';

/** Megawatt on a wide screen: the players, one large map, the two markets and the journal. */
export default function MegawattTable(
  props: TableProps<MegawattState, MegawattAction>,
): ReactElement {
  const t = useText();
  const words = useTableText();
  const play = usePlay(props);
  const { view } = play;
  return (
    <TableLayout
      {...view}
      title={eraOf(t, view.state)}
      {...promptOf(t, words, play)}
      buttons={
        <>
          <OrderSlot className={styles.order} />
          <Buttons play={play} />
        </>
      }
      className={styles.table}
    >
      <Phases state={view.state} className={styles.phases} />
      <div className={styles.companies}>
        {view.state.board?.players.map((player) => (
          <Company key={player.userId} play={play} player={player} />
        ))}
      </div>
      <div className={styles.country}>
        <Desk play={play} />
        <TableMap play={play} />
      </div>
      <div className={styles.side}>
        <Market play={play} />
        <FuelTracks play={play} />
        <Income play={play} />
        <Journal {...view} className={styles.journal} />
      </div>
    </TableLayout>
  );
}
