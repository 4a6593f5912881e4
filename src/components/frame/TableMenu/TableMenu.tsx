import { type ReactElement, type ReactNode, useState } from 'react';
import { INTRO, type NetworkPlayer, playerOf, playersOf } from '../../../protocol/state';
import { useGameText } from '../../language/catalogue';
import type { Language } from '../../language/contexts';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Dialog } from '../../ui/Dialog/Dialog';
import { COMMON_TEXT } from '../../ui/text';
import type { ViewProps } from '../game';
import { PlayerName } from '../PlayerName/PlayerName';
import { Presence } from '../Presence/Presence';
import { TableLanguage } from '../TableLanguage/TableLanguage';
import { TableOptions, TableTempo } from '../TableOptions';
import { useText } from '../text';
import { TimeLeft } from '../TimeLeft/TimeLeft';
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
  /** Called when the player dismisses the menu. */
  onClose: () => void;
}

const botNoteOf = ({
  level = 'easy',
}: NetworkPlayer): 'menu.bot' | `menu.bot.${'normal' | 'strong'}` =>
  level === 'easy' ? 'menu.bot' : `menu.bot.${level}`;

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
  const isSlowGame = state.table?.pace === 'slow' && state.state !== INTRO;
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
        ) : isAlone || isSlowGame ? (
          <>
            <p>{isAlone ? t('menu.abandon') : t('menu.leaveSlowGame')}</p>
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
          const id = String(player.userId);
          const notes = [
            player === me && t('menu.you'),
            player.bot && (player.away ? t('menu.untilBack') : t(botNoteOf(player))),
            state.awaited?.includes(id) && !state.table?.deadlines?.[id] && t('menu.toPlay'),
          ];
          return (
            <li key={player.userId}>
              <PlayerName state={state} userId={player.userId} markSize={22} />
              {player !== me && <Presence state={state} owner={id} isWorded />}
              <small>{notes.filter(Boolean).join(' · ')}</small>
              <TimeLeft state={state} owner={id} />
            </li>
          );
        })}
      </ul>
      {/* A replay's table has no chat, and no pace. */}
      {state.table?.hasChat && <TableTempo tempo={state.table} />}
      {gamekey && <TableOptions gamekey={gamekey} options={state.table?.options} />}
      {extras}
      {onLanguageChange && <TableLanguage onChange={onLanguageChange} />}
      <div className={styles.buttons}>
        <Button variant="primary" grow onClick={onClose}>
          {common('close')}
        </Button>
        {onLeave && me && (
          <Button variant="paper" grow onClick={() => setLeaving(true)}>
            {isSlowGame ? t('menu.resign') : t('menu.leave')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
