import type { FastifyInstance } from 'fastify';
import {
  emailChangeSchema,
  type EmailStatus,
  passwordChangeSchema,
} from '../../src/protocol/account';
import { isRefusal } from '../../src/protocol/outcome';
import { verificationSchema } from '../../src/protocol/rest';
import { adoptEmail, askForEmail, cancelEmailChange, savePassword } from '../accounts/credentials';
import { isLinkValid } from '../accounts/links';
import { hashPassword } from '../accounts/passwords';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import { requireAccount } from './access';
import { errorOf, INVALID_LINK, parse, TOO_MANY_ATTEMPTS } from './errors';
import { failsAtOnce, MAIL_RATE, MAIL_UNAVAILABLE } from './firstAttempt';
import { WRONG_PASSWORD } from './PasswordDesk';

/** Changing one's password and one's address. */
export function credentialRoutes(api: FastifyInstance, services: Services): void {
  const { store, sockets, passwords, mailQueue } = services;
  const emailRequests = new RateLimiter(MAIL_RATE);

  api.post('/me/password', async (request) => {
    requireAccount(store, request);
    const { password, newPassword } = parse(passwordChangeSchema, request.body);
    const { user, token } = await passwords.confirm(request, password);
    const confirmedHash = store.users.passwordHashOf(user._id);
    const passwordHash = await hashPassword(newPassword);
    store.transaction(() => {
      // Another device may have been quicker.
      requireAccount(store, request);
      if (store.users.passwordHashOf(user._id) !== confirmedHash) throw WRONG_PASSWORD;
      savePassword(store, user._id, passwordHash);
      store.sessions.endOthers(user._id, token);
    });
    sockets.closeWhere((other) => other.user._id === user._id && other.token !== token);
    return {};
  });

  api.get('/me/email', (request): EmailStatus => {
    const { _id, email } = requireAccount(store, request).user;
    return { email, pending: store.emailChanges.pendingOf(_id), canChange: !!mailQueue };
  });

  api.post('/me/email', async (request) => {
    requireAccount(store, request);
    const { password, email } = parse(emailChangeSchema, request.body);
    if (!mailQueue) throw MAIL_UNAVAILABLE;
    const { user } = await passwords.confirm(request, password);
    const { link, warning } = store.transaction(() => {
      const mails = askForEmail(store, user, email);
      if (isRefusal(mails)) throw errorOf(mails);
      // Last, so that a failed write costs no attempt.
      if (!emailRequests.take(user._id)) throw TOO_MANY_ATTEMPTS;
      return mails;
    });
    void mailQueue.send(warning);
    if (!(await failsAtOnce(mailQueue, link))) return {};
    // A refusal must leave no link to go out later.
    if (store.emailChanges.pendingOf(user._id) === link.recipient)
      cancelEmailChange(store, user._id);
    throw MAIL_UNAVAILABLE;
  });

  api.delete('/me/email', (request) => {
    cancelEmailChange(store, requireAccount(store, request).user._id);
    return {};
  });

  // With no sign-in: the mail may be read on any device.
  api.post('/userinfo/confirmEmail', (request): Pick<EmailStatus, 'email'> => {
    const { userId, verifyToken } = parse(verificationSchema, request.body);
    const user = isLinkValid(store, userId, verifyToken, 'email') && store.users.accountOf(userId);
    const email = store.emailChanges.pendingOf(userId);
    if (!user || email === undefined) throw INVALID_LINK;
    const farewell = adoptEmail(store, user, email);
    if (isRefusal(farewell)) throw errorOf(farewell);
    void mailQueue?.send(farewell);
    return { email };
  });
}
