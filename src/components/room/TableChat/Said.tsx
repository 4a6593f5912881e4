import type { ReactElement } from 'react';
import { type ChatMessage, QUICK_PHRASES } from '../../../protocol/chat';
import type { GameState } from '../../../protocol/state';
import { colorOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { useRoomText } from '../text';
import styles from './TableChat.module.scss';

/** One message, under its author's name. They may have left the table since. */
export function Said({ message, state }: { message: ChatMessage; state: GameState }): ReactElement {
  const t = useRoomText();
  const { userId, username, text, quick, at } = message;
  return (
    <>
      <p className={styles.author}>
        <PlayerMark color={colorOf(state, userId)} size={14} />
        <bdi>{username}</bdi>{' '}
        <small>{new Date(at).toLocaleTimeString(t.language, { timeStyle: 'short' })}</small>
      </p>
      <p className={styles.text} dir="auto">
        {quick && QUICK_PHRASES.includes(quick) ? t(`quick.${quick}`) : text}
      </p>
    </>
  );
}
