import type { InvitationDesk } from './http/InvitationDesk';
import type { PasswordDesk } from './http/PasswordDesk';
import type { Hunt } from './hunt/content';
import type { Mailer } from './mail/mailer';
import type { MailQueue } from './mail/MailQueue';
import type { Metrics } from './monitoring/Metrics';
import type { SocketServer, SocketServices } from './socket/SocketServer';

/** What the routes work with. */
export interface Services extends SocketServices {
  sockets: SocketServer;
  metrics: Metrics;
  invitations: InvitationDesk;
  passwords: PasswordDesk;
  /** Undefined when no mail can be sent. */
  mailer: Mailer | undefined;
  mailQueue: MailQueue | undefined;
  /** Undefined when no hunt is served. */
  hunt: Hunt | undefined;
  /** Where players reach the server. */
  publicUrl: () => string;
}
