import { type ReactElement, type ReactNode, useState } from 'react';
import { INTRO, playerOf, playersOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Dialog } from '../../ui/Dialog/Dialog';
import type { ViewProps } from '../game';
import { PlayerName } from '../PlayerName/PlayerName';
import styles from './TableMenu.module.scss';

export interface TableMenuProps extends ViewProps {
  /** More settings, under the players. */
  extras?: ReactNode;
  /** Offers to leave the table, after a confirmation. */
  onLeave?: () => void;
  onClose: () => void;
}

/** Who is at the table, and the way out of it. */
export function TableMenu({
  state,
  userId,
  extras,
  onLeave,
  onClose,
}: TableMenuProps): ReactElement {
  const [isLeaving, setLeaving] = useState(false);
  const me = playerOf(state, userId);
  if (isLeaving && onLeave) {
    return (
      <Confirmation
        onCancel={onClose}
        onConfirm={() => {
          onClose();
          onLeave();
        }}
      >
        <p>
          Quitter la table ?{' '}
          {state.state === INTRO
            ? 'Votre place sera libérée.'
            : 'Un bot finira la partie à votre place.'}
        </p>
      </Confirmation>
    );
  }
  return (
    <Dialog title="À cette table" onClose={onClose}>
      <ul className={styles.players}>
        {playersOf(state).map((player) => {
          const notes = [
            player === me && 'vous',
            player.bot && 'bot',
            state.awaited?.includes(String(player.userId)) && 'doit jouer',
          ];
          return (
            <li key={player.userId}>
              <PlayerName state={state} userId={player.userId} markSize={22} />
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </li>
          );
        })}
      </ul>
      {extras}
      <div className={styles.buttons}>
        <Button variant="primary" grow onClick={onClose}>
          Fermer
        </Button>
        {onLeave && me && (
          <Button variant="paper" grow onClick={() => setLeaving(true)}>
            Quitter la table
          </Button>
        )}
      </div>
    </Dialog>
  );
}
