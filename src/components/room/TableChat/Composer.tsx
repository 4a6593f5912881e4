import { type ReactElement, useRef, useState } from 'react';
import { CHAT_LENGTH, type ChatDraft, isTooLong, QUICK_PHRASES } from '../../../protocol/chat';
import type { Refusal } from '../../../protocol/outcome';
import type { Chat } from '../../frame/chat';
import { useRefusalText } from '../../frame/translated';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useRoomText } from '../text';
import styles from './TableChat.module.scss';

interface Props extends Pick<Chat, 'onSend'> {
  text: string;
  onType: (change: (text: string) => string) => void;
}

/** The quick phrases, and a line to type in. What was typed stays until the server has it. */
export function Composer({ text, onType, onSend }: Props): ReactElement {
  const t = useRoomText();
  const [refusal, setRefusal] = useState<Refusal>();
  const isSending = useRef(false);
  const refused = useRefusalText({}, refusal);
  const problem = isTooLong(text)
    ? t('chat.tooLong', { count: [...text].length - CHAT_LENGTH })
    : refused;

  async function send(draft: ChatDraft): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    const outcome = await onSend(draft);
    isSending.current = false;
    setRefusal(outcome.ok ? undefined : outcome);
    // The next message may have been begun meanwhile.
    if (outcome.ok && !draft.quick)
      onType((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  return (
    <>
      <div role="group" aria-label={t('chat.quick')} className={styles.quick}>
        {QUICK_PHRASES.map((quick) => (
          <button
            key={quick}
            type="button"
            onClick={() => void send({ text: t(`quick.${quick}`), quick })}
          >
            {t(`quick.${quick}`)}
          </button>
        ))}
      </div>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() && !isTooLong(text)) void send({ text: text.trim() });
        }}
      >
        <input
          aria-label={t('chat.field')}
          aria-invalid={isTooLong(text)}
          placeholder={t('chat.field')}
          enterKeyHint="send"
          autoComplete="off"
          value={text}
          onChange={({ target: { value } }) => onType(() => value)}
        />
        <Button type="submit" size="square" variant="primary" aria-label={t('chat.send')}>
          <Glyph name="arrow" />
        </Button>
        {problem && <p role="alert">{problem}</p>}
      </form>
    </>
  );
}
