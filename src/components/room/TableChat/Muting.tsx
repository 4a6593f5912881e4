import type { ReactElement } from 'react';
import { playersOf } from '../../../protocol/state';
import type { Chat } from '../../frame/chat';
import type { ViewProps } from '../../frame/game';
import { useRoomText } from '../text';
import styles from './TableChat.module.scss';

/** Whom the reader does not want to hear. */
export function Muting({
  state,
  userId,
  messages,
  muted,
  onMute,
}: ViewProps & Pick<Chat, 'messages' | 'muted' | 'onMute'>): ReactElement {
  const t = useRoomText();
  const people = [...messages, ...playersOf(state).filter(({ bot, away }) => !bot || away)];
  const names = new Map(people.map((person) => [String(person.userId), person.username]));
  names.delete(userId);
  const everyone = [...names.keys()];
  const choices = [
    ...(everyone.length > 1 ? [{ label: t('chat.everyone'), ids: everyone }] : []),
    ...[...names].map(([id, label]) => ({ label, ids: [id] })),
  ];
  return (
    <fieldset className={styles.muting}>
      <legend>{t('chat.mutingNote')}</legend>
      {choices.map(({ label, ids }) => (
        <label key={ids.join()}>
          <input
            type="checkbox"
            checked={ids.every((id) => muted.includes(id))}
            onChange={({ target }) =>
              onMute([...muted.filter((id) => !ids.includes(id)), ...(target.checked ? ids : [])])
            }
          />
          <bdi>{label}</bdi>
        </label>
      ))}
    </fieldset>
  );
}
