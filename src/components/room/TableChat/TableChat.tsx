import { type ReactElement, useEffect, useState } from 'react';
import { type Chat, unreadIn } from '../../frame/chat';
import type { ViewProps } from '../../frame/game';
import { useText } from '../../frame/text';
import { useGameText } from '../../language/catalogue';
import { Button } from '../../ui/Button/Button';
import { Dialog } from '../../ui/Dialog/Dialog';
import { Glyph } from '../../ui/Glyph/Glyph';
import { COMMON_TEXT } from '../../ui/text';
import { useRoomText } from '../text';
import { Composer } from './Composer';
import { Muting } from './Muting';
import { Said } from './Said';
import styles from './TableChat.module.scss';

export interface TableChatProps extends Chat, ViewProps {
  /** Shows the drawer, and reports its messages as read. */
  isOpen: boolean;
  /** Called by the cross, Escape, or a tap beside the drawer. */
  onClose: () => void;
}

function Log({ state, userId, messages, muted }: TableChatProps): ReactElement {
  const t = useRoomText();
  const shown = messages.filter((message) => !muted.includes(message.userId));
  const hidden = messages.length - shown.length;
  return (
    <div role="log" aria-label={t('chat.messages')} tabIndex={0} className={styles.log}>
      <div>
        {messages.length === 0 && <p className={styles.remark}>{t('chat.empty')}</p>}
        {hidden > 0 && <p className={styles.remark}>{t('chat.hidden', { count: hidden })}</p>}
        {shown.map((message) => (
          <div
            key={message.id}
            className={styles.message}
            data-mine={message.userId === userId || undefined}
          >
            <Said message={message} state={state} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** Open, the table's talk. Closed, its latest unread message, for a moment and under no finger. */
export function TableChat(props: TableChatProps): ReactElement {
  const t = useRoomText();
  const frame = useText();
  const common = useGameText(COMMON_TEXT);
  const { state, userId, messages, readUpTo, isOpen, onRead, onClose } = props;
  const [text, setText] = useState('');
  const [isMuting, setMuting] = useState(false);
  const lastId = messages.at(-1)?.id ?? 0;
  useEffect(() => {
    if (isOpen && lastId > readUpTo) onRead(lastId);
  }, [isOpen, lastId, readUpTo, onRead]);

  if (!isOpen) {
    const latest = unreadIn(props, userId).at(-1);
    return (
      <div role="status" className={styles.corner}>
        {latest && (
          <div key={latest.id} className={styles.bubble} data-motion>
            <Said message={latest} state={state} />
          </div>
        )}
      </div>
    );
  }
  return (
    <Dialog title={frame('chat.open', { count: 0 })} variant="drawer" onClose={onClose}>
      <div className={styles.tools}>
        <Button size="square" aria-label={common('close')} onClick={onClose}>
          <Glyph name="close" />
        </Button>
        <Button size="small" aria-pressed={isMuting} onClick={() => setMuting(!isMuting)}>
          {t('chat.muting')}
        </Button>
      </div>
      {isMuting ? <Muting {...props} /> : <Log {...props} />}
      <Composer text={text} onType={setText} onSend={props.onSend} />
    </Dialog>
  );
}
