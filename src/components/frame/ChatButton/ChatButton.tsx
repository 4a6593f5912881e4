import { type ReactElement, use } from 'react';
import { Badge } from '../../ui/Badge/Badge';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { ChatAccess } from '../chat';
import { useText } from '../text';
import styles from './ChatButton.module.scss';

/** Opens the chat, and counts what is unread. Nothing at a table that has none. */
export function ChatButton(): ReactElement | undefined {
  const t = useText();
  const chat = use(ChatAccess);
  return (
    chat && (
      <Button
        size="square"
        className={styles.button}
        aria-label={t('chat.open', { count: chat.unread })}
        aria-haspopup="dialog"
        onClick={chat.onOpen}
      >
        <Glyph name="chat" />
        {chat.unread > 0 && <Badge>{chat.unread}</Badge>}
      </Button>
    )
  );
}
