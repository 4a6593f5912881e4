import clsx from 'clsx';
import { type ReactElement, useState } from 'react';
import type { TerraformingBoard } from '../../../protocol/terraforming';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { TableLayout } from '../../wide/TableLayout/TableLayout';
import { useText } from '../text';
import { generationTitle } from '../view';
import { BarButtons } from './bar/BarButtons';
import { promptOf } from './bar/prompt';
import { Dock } from './cards/Dock';
import { PlayedSheet } from './cards/PlayedSheet';
import { Spread } from './cards/Spread';
import { Journal } from './Journal';
import { Mars } from './mars/Mars';
import { PlayerSeat } from './seats/PlayerSeat';
import { Goals } from './side/Goals';
import { Projects } from './side/Projects';
import styles from './TerraformingTable.module.scss';
import { useTableText } from './text';
import { type TerraformingTableProps, usePlay } from './usePlay';

function Table({
  board,
  ...props
}: TerraformingTableProps & { board: TerraformingBoard }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, userId } = props;
  const play = usePlay(props, board);
  const [consulted, consult] = useState<string>();
  const [isPeeking, setPeeking] = useDraft('peeking', false);
  const hasSpread = play.spread.length > 0;
  const isSpread = hasSpread && !isPeeking;
  const isSeated = myPosition(props) !== undefined;

  return (
    <TableLayout
      state={state}
      userId={userId}
      title={generationTitle(t, board)}
      {...promptOf(t, words, play)}
      buttons={
        <>
          {hasSpread && (
            <Button size="small" data-control="peek" onClick={() => setPeeking(!isPeeking)}>
              {words(isPeeking ? 'seeCards' : 'seeMars')}
            </Button>
          )}
          <BarButtons play={play} />
        </>
      }
      className={clsx(styles.table, !isSeated && styles.watched, isSpread && styles.covered)}
    >
      {isSpread && <Spread play={play} className={styles.spread} />}
      {isSeated && <Dock play={play} className={styles.dock} />}
      <Mars play={play} className={styles.mars} />
      <div className={styles.side}>
        <Projects play={play} />
        <Goals play={play} />
      </div>
      <div role="group" aria-label={t('board.players')} className={styles.seats}>
        {board.players.map((player) => (
          <PlayerSeat key={player.userId} play={play} player={player} onConsult={consult} />
        ))}
      </div>
      <Journal state={state} userId={userId} board={board} className={styles.journal} />
      {consulted !== undefined && <PlayedSheet play={play} owner={consulted} onConsult={consult} />}
    </TableLayout>
  );
}

/** The whole game on a wide screen. */
export default function TerraformingTable(props: TerraformingTableProps): ReactElement | null {
  const { board } = props.state;
  return board ? <Table {...props} board={board} /> : null;
}
