import { lazy, type ReactElement, type ReactNode, Suspense, useMemo, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { type GameState, playerOf, playersOf } from '../../../protocol/state';
import { type Chat, ChatAccess, unreadIn } from '../chat';

const TableChat = lazy(async () => ({
  default: (await import('../../room/TableChat/TableChat')).TableChat,
}));

interface Props {
  chat: Chat | undefined;
  state: GameState | undefined;
  userId: string;
  children: ReactNode;
}

/** Gives a chat to a player who has someone to talk to. Its code is fetched when first needed. */
export function WithChat({ chat, state, userId, children }: Props): ReactElement {
  const [isOpen, setOpen] = useState<boolean>();
  const me = state?.table?.hasChat && playerOf(state, userId);
  const hasCompany =
    me &&
    (!!chat?.messages.length ||
      playersOf(state).some((other) => other !== me && (!other.bot || other.away)));
  const unread =
    chat && hasCompany && (!me.bot || me.away) ? unreadIn(chat, userId).length : undefined;
  const access = useMemo(
    () => (unread === undefined ? undefined : { unread, onOpen: () => setOpen(true) }),
    [unread],
  );
  return (
    <ChatAccess value={access}>
      {children}
      {chat && state && access && (isOpen !== undefined || access.unread > 0) && (
        <ErrorBoundary resetKeys={[isOpen]} fallback={null}>
          <Suspense>
            <TableChat
              {...chat}
              state={state}
              userId={userId}
              isOpen={!!isOpen}
              onClose={() => setOpen(false)}
            />
          </Suspense>
        </ErrorBoundary>
      )}
    </ChatAccess>
  );
}
