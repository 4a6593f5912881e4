import { TABLE_TEXT } from '../../components/frame/text';
import { type Refusal, refuse } from '../../protocol/outcome';

type Trouble =
  | 'notSent'
  | 'noAnswer'
  | 'closed'
  | 'closedByAdmin'
  | 'removed'
  | 'seatsOnly'
  | 'leaveUnconfirmed'
  | 'tooManySockets'
  | 'handshakeFailed';

/** What the browser itself says of its link to a table, shaped like a refusal of the server's. */
export function refuseOnLink(code: string, trouble: Trouble): Refusal {
  const key = `link.${trouble}` as const;
  return { ...refuse(code, TABLE_TEXT.french(key)), phrase: { key } };
}
