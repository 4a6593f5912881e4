import type { RoomControls } from '../../../components/room/WaitingRoom/WaitingRoom';
import { queryString } from '../../api/queryString';
import { config, publicOrigin } from '../../config';
import { MONITOR_PATH } from '../../paths';
import type { TableHandle } from '../../socket/useTable';

let clipboard: Promise<RoomControls['onCopy']> | undefined;

/** Wires the waiting room of the table at `path` to its socket, the clipboard and the share sheet. */
export function roomControls(path: string, { state, link }: TableHandle): RoomControls | undefined {
  const { invite, private: isPrivate } = state?.table ?? {};
  if (!invite) return undefined;
  // Fetched before the tap, since Safari copies only during one.
  clipboard ??= import('copy-to-clipboard').then(
    (module) => module.default,
    () => async () => false,
  );
  const loading = clipboard;
  return {
    origin: publicOrigin(),
    takesGuests: config.guests,
    televisionSetUp: new URL(publicOrigin()).host + MONITOR_PATH,
    televisionHref: MONITOR_PATH + path + (isPrivate ? queryString({ invite }) : ''),
    async onCopy(url) {
      link()?.noteSharing();
      return (await loading)(url);
    },
    // A page served over plain HTTP has no share sheet.
    onShare:
      'share' in navigator
        ? (invitation) => {
            link()?.noteSharing();
            // It also rejects when the person closes the sheet.
            navigator.share(invitation).catch(() => undefined);
          }
        : undefined,
    onConfigure: (arrangement) =>
      link()?.arrange((socket, done) => socket.emit('configure', arrangement, done)),
    onAddBot: () => link()?.arrange((socket, done) => socket.emit('addBot', done)),
    onLevel: (userId, level) =>
      link()?.arrange((socket, done) => socket.emit('botLevel', { userId, level }, done)),
    onRemove: (userId) =>
      link()?.arrange((socket, done) => socket.emit('remove', { userId }, done)),
    onRenew: () => link()?.arrange((socket, done) => socket.emit('renew', done)),
  };
}
