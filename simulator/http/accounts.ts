import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isRefusal } from '../../src/protocol/outcome';
import {
  emailSchema,
  languageSchema,
  newPasswordSchema,
  signUpSchema,
  type User,
  verificationSchema,
} from '../../src/protocol/rest';
import { savePassword } from '../accounts/credentials';
import { isLinkValid, spendLink } from '../accounts/links';
import { addAccount } from '../accounts/newAccount';
import { hashPassword } from '../accounts/passwords';
import { findSession } from '../accounts/sessions';
import { isMailLanguage } from '../mail/wording';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import type { OwedMail } from '../store/mails';
import type { LinkPurpose } from '../store/schema';
import { matchKey } from '../store/users';
import { bearerToken, requireAccount, requireSession } from './access';
import { clientAddress } from './clientAddress';
import { ApiError, errorOf, INVALID_LINK, parse, TOO_MANY_ATTEMPTS } from './errors';
import { failsAtOnce, MAIL_RATE, MAIL_UNAVAILABLE } from './firstAttempt';

const USER_NOT_FOUND = new ApiError(404, 'UserNotFound', 'No account linked with this email');

/** Sign-up, the language of an account's mail, and the two things done through a mailed link. */
export function accountRoutes(api: FastifyInstance, services: Services): void {
  const { store, settings, mailer, mailQueue, sockets } = services;
  const mailsByUser = new RateLimiter(MAIL_RATE);
  const callsByAddress = new RateLimiter({ burst: 40, everyMs: 60_000 });

  function limit(request: FastifyRequest): void {
    if (!callsByAddress.take(clientAddress(request))) throw TOO_MANY_ATTEMPTS;
  }

  function promiseMail({ _id }: User, purpose: LinkPurpose): OwedMail {
    return store.transaction(() => {
      if (purpose === 'verify') store.users.update(_id, { verify_mail_at: Date.now() });
      const mail = store.mails.add(_id, purpose);
      // Last, so that a failed write costs no attempt.
      if (!mailsByUser.take(_id)) throw TOO_MANY_ATTEMPTS;
      return mail;
    });
  }

  async function mailLink(user: User, purpose: LinkPurpose): Promise<void> {
    if (!mailQueue) throw MAIL_UNAVAILABLE;
    if (await failsAtOnce(mailQueue, promiseMail(user, purpose))) throw MAIL_UNAVAILABLE;
  }

  api.post('/userinfo/signup', async (request) => {
    const applicant = parse(signUpSchema, request.body);
    limit(request);
    const asked = request.headers['content-language'] ?? '';
    const language = (await isMailLanguage(asked)) ? asked : undefined;
    const guestId = findSession(store, bearerToken(request))?.user._id;
    const added = await addAccount(
      store,
      { ...applicant, language, canPlay7wonders: settings.open, guestId },
      (user) => {
        const mail = mailQueue && promiseMail(user, 'verify');
        return { user: store.users.byId(user._id), mail };
      },
    );
    if (isRefusal(added)) throw errorOf(added);
    if (added.mail) void mailQueue?.send(added.mail);
    return added.user;
  });

  api.post('/userinfo/language', async (request) => {
    const { user } = requireSession(store, bearerToken(request));
    const { language } = parse(languageSchema, request.body);
    if (!(await isMailLanguage(language)))
      throw new ApiError(400, 'UnknownLanguage', 'This server has no mail in that language.');
    store.users.update(user._id, { language });
    return {};
  });

  api.post('/userinfo/resentVerificationEmail', async (request) => {
    const { user } = requireAccount(store, request);
    if (matchKey(parse(emailSchema, request.body).email) !== matchKey(user.email)) {
      throw new ApiError(403, 'Forbidden', 'This is not your address.');
    }
    if (!user.verifiedEmail) await mailLink(user, 'verify');
    return {};
  });

  api.post('/userinfo/verifyEmail', (request) => {
    const { userId, verifyToken } = parse(verificationSchema, request.body);
    return store.transaction(() => {
      if (!spendLink(store, userId, verifyToken, 'verify')) {
        // The link may have been spent by a try whose answer was lost.
        const { status, code, message } = INVALID_LINK;
        const isVerified = store.users.byId(userId)?.verifiedEmail;
        throw new ApiError(status, code, message, isVerified ? { isVerified } : {});
      }
      store.users.update(userId, { verified: 1 });
      return {};
    });
  });

  api.post('/userinfo/resetPassword', async (request) => {
    const { email } = parse(emailSchema, request.body);
    limit(request);
    if (!mailer) throw MAIL_UNAVAILABLE;
    const user = store.users.byEmail(email);
    if (!user) throw USER_NOT_FOUND;
    await mailLink(user, 'reset');
    return { success: true };
  });

  api.patch<{ Params: { userId: string } }>('/userinfo/:userId', async (request) => {
    const { password, tempPassword } = parse(newPasswordSchema, request.body);
    const { userId } = request.params;
    if (!store.users.accountOf(userId)) throw USER_NOT_FOUND;
    if (!isLinkValid(store, userId, tempPassword, 'reset')) throw INVALID_LINK;
    const passwordHash = await hashPassword(password);
    store.transaction(() => {
      if (!spendLink(store, userId, tempPassword, 'reset')) throw INVALID_LINK;
      savePassword(store, userId, passwordHash);
      store.tokens.revokeAll(userId, 'session');
    });
    sockets.closeWhere((session) => session.user._id === userId);
    return {};
  });

  if (!settings.hosted) api.get('/outbox', () => ({ mails: mailer?.outbox ?? [] }));
}
