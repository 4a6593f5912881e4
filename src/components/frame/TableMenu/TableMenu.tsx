import { type ReactElement, type ReactNode, useState } from 'react';
import { INTRO, playerOf, playersOf } from '../../../protocol/state';
import { useGameText } from '../../language/catalogue';
import type { Language } from '../../language/contexts';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Dialog } from '../../ui/Dialog/Dialog';
import { COMMON_TEXT } from '../../ui/text';
import type { ViewProps } from '../game';
import { PlayerName } from '../PlayerName/PlayerName';
import { TableLanguage } from '../TableLanguage/TableLanguage';
import { TableOptions } from '../TableOptions';
import { useText } from '../text';
import styles from './TableMenu.module.scss';

export interface TableMenuProps extends ViewProps {
  /** Adds the table's options. */
  gamekey?: string;
  /** More settings, under the players. */
  extras?: ReactNode;
  /** Offers to leave the table, after a confirmation. */
  onLeave?: () => void;
  /** Where the last person at a game goes to keep it for later. */
  backHref?: string;
  /** Adds the language switch. */
  onLanguageChange?: (language: Language) => void;
  onClose: () => void;
}

/** Who is at the table, and the way out of it. */
export function TableMenu({
  state,
  userId,
  gamekey,
  extras,
  onLeave,
  backHref = '/board-games',
  onLanguageChange,
  onClose,
}: TableMenuProps): ReactElement {
  const common = useGameText(COMMON_TEXT);
  const t = useText();
  const [isLeaving, setLeaving] = useState(false);
  const me = playerOf(state, userId);
  const isAlone = playersOf(state).every((player) => player === me || (player.bot && !player.away));
  if (isLeaving && onLeave) {
    return (
      <Confirmation
        onCancel={onClose}
        onConfirm={() => {
          onClose();
          onLeave();
        }}
      >
        {state.state === INTRO ? (
          <p>{t('menu.leaveSeat')}</p>
        ) : isAlone ? (
          <>
            <p>{t('menu.abandon')}</p>
            <Button variant="paper" href={backHref}>
              {t('menu.keep')}
            </Button>
          </>
        ) : (
          <p>{t('menu.leaveGame')}</p>
        )}
      </Confirmation>
    );
  }
  return (
    <Dialog title={t('menu.title')} onClose={onClose}>
      <ul className={styles.players}>
        {playersOf(state).map((player) => {
          const notes = [
            player === me && t('menu.you'),
            player.bot && (player.away ? t('menu.untilBack') : t('menu.bot')),
            state.awaited?.includes(String(player.userId)) && t('menu.toPlay'),
          ];
          return (
            <li key={player.userId}>
              <PlayerName state={state} userId={player.userId} markSize={22} />
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </li>
          );
        })}
      </ul>
      {gamekey && <TableOptions gamekey={gamekey} options={state.table?.options} />}
      {extras}
      {onLanguageChange && <TableLanguage onChange={onLanguageChange} />}
      <div className={styles.buttons}>
        <Button variant="primary" grow onClick={onClose}>
          {common('close')}
        </Button>
        {onLeave && me && (
          <Button variant="paper" grow onClick={() => setLeaving(true)}>
            {t('menu.leave')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
