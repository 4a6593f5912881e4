import type { ReactElement } from 'react';
import { playerOf, playersOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Notice } from '../../ui/Notice/Notice';
import type { ViewProps } from '../game';
import { useText } from '../text';

export interface AbsencesProps extends ViewProps {
  onHandOver: (userId: string) => void;
  className?: string;
}

/** Offers a bot for each player who has long been gone. They take their seat back on return. */
export function Absences({ state, userId, onHandOver, className }: AbsencesProps): ReactElement[] {
  const t = useText();
  const absent = playerOf(state, userId) ? playersOf(state).filter((player) => player.absent) : [];
  return absent.map((player) => (
    <Notice
      key={player.userId}
      tone="warning"
      className={className}
      action={
        <Button size="small" variant="paper" onClick={() => onHandOver(String(player.userId))}>
          {t('handOver')}
        </Button>
      }
    >
      {t.rich('absent', { name: player.username })}
    </Notice>
  ));
}
