import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isRefusal } from '../../src/protocol/outcome';
import {
  emailSchema,
  newPasswordSchema,
  signUpSchema,
  type User,
  verificationSchema,
} from '../../src/protocol/rest';
import { isLinkValid, issueLink, type LinkPurpose, spendLink } from '../accounts/links';
import { addAccount } from '../accounts/newAccount';
import { hashPassword } from '../accounts/passwords';
import { mailWithLink } from '../mail/messages';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import { matchKey } from '../store/users';
import { bearerToken, requireSession } from './access';
import { ApiError, parse, TOO_MANY_ATTEMPTS } from './errors';

const MAIL_UNAVAILABLE = new ApiError(
  424,
  'MailUnavailable',
  'Mail is unavailable on this server.',
);
const INVALID_LINK = new ApiError(
  400,
  'InvalidToken',
  'This link has expired or was already used.',
);
const USER_NOT_FOUND = new ApiError(404, 'UserNotFound', 'No account linked with this email');

/** Sign-up, and the two things done through a mailed link. */
export function accountRoutes(api: FastifyInstance, services: Services): void {
  const { store, settings, mailer, sockets, report } = services;
  const mailsByUser = new RateLimiter({ burst: 4, everyMs: 15 * 60_000 });
  const callsByAddress = new RateLimiter({ burst: 40, everyMs: 60_000 });

  function limit({ ip }: FastifyRequest): void {
    if (!callsByAddress.take(ip)) throw TOO_MANY_ATTEMPTS;
  }

  /** Resolves to why the mail did not leave, if it did not. */
  async function mailLink(user: User, purpose: LinkPurpose): Promise<ApiError | undefined> {
    if (!mailer) return MAIL_UNAVAILABLE;
    if (!mailsByUser.take(user._id)) return TOO_MANY_ATTEMPTS;
    try {
      await mailer.send(
        mailWithLink(user, purpose, issueLink(store, services.publicUrl(), user, purpose)),
      );
    } catch (error) {
      mailsByUser.refund(user._id);
      report(error, 'mail');
      return MAIL_UNAVAILABLE;
    }
    if (purpose === 'verify') store.users.update(user._id, { verify_mail_at: Date.now() });
    return undefined;
  }

  api.post('/userinfo/signup', async (request) => {
    const applicant = parse(signUpSchema, request.body);
    limit(request);
    const user = await addAccount(store, { ...applicant, canPlay7wonders: settings.open });
    if (isRefusal(user))
      throw new ApiError(user.code.endsWith('Taken') ? 409 : 400, user.code, user.message);
    // The account stands without its mail: the home page offers to send it again.
    await mailLink(user, 'verify');
    return store.users.byId(user._id);
  });

  api.post('/userinfo/resentVerificationEmail', async (request) => {
    const { user } = requireSession(store, bearerToken(request));
    if (matchKey(parse(emailSchema, request.body).email) !== matchKey(user.email)) {
      throw new ApiError(403, 'Forbidden', 'This is not your address.');
    }
    const failure = user.verifiedEmail ? undefined : await mailLink(user, 'verify');
    if (failure) throw failure;
    return {};
  });

  api.post('/userinfo/verifyEmail', (request) => {
    const { userId, verifyToken } = parse(verificationSchema, request.body);
    return store.transaction(() => {
      if (!spendLink(store, userId, verifyToken, 'verify')) throw INVALID_LINK;
      store.users.update(userId, { verified: 1 });
      return {};
    });
  });

  api.post('/userinfo/resetPassword', async (request) => {
    const { email } = parse(emailSchema, request.body);
    limit(request);
    if (!mailer) throw MAIL_UNAVAILABLE;
    const user = store.users.byEmail(email);
    const failure = user ? await mailLink(user, 'reset') : USER_NOT_FOUND;
    if (failure) throw failure;
    return { success: true };
  });

  api.patch<{ Params: { userId: string } }>('/userinfo/:userId', async (request) => {
    const { password, tempPassword } = parse(newPasswordSchema, request.body);
    const { userId } = request.params;
    if (!store.users.byId(userId)) throw USER_NOT_FOUND;
    if (!isLinkValid(store, userId, tempPassword, 'reset')) throw INVALID_LINK;
    const passwordHash = await hashPassword(password);
    store.transaction(() => {
      if (!spendLink(store, userId, tempPassword, 'reset')) throw INVALID_LINK;
      store.users.update(userId, { password_hash: passwordHash });
      store.tokens.revokeAll(userId, 'session');
    });
    sockets.closeWhere((session) => session.user._id === userId);
    return {};
  });

  if (!settings.hosted) api.get('/outbox', () => ({ mails: mailer?.outbox ?? [] }));
}
