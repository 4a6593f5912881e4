import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import {
  endpointSchema,
  noticeChoicesSchema,
  type NoticeOptions,
  STOP_MAIL_PATH,
  subscriptionSchema,
} from '../../src/protocol/notices';
import type { User } from '../../src/protocol/rest';
import { areUsable, noticeKeys, ownerOfMailKey } from '../notices/keys';
import { isPublicHttps } from '../notices/publicAddresses';
import { mailStatusOf } from '../notices/turnMail';
import type { Services } from '../services';
import { bearerToken, requireAccount, requirePlayerOrGuest, requireSession } from './access';
import { ApiError, parse } from './errors';

const NOT_PUBLIC = new ApiError(
  400,
  'InvalidEndpoint',
  '"endpoint" must be a public HTTPS address, on the default port.',
);
const BAD_KEYS = new ApiError(400, 'InvalidRequest', '"keys" are not those of a subscription.');
const UNKNOWN_KEY = new ApiError(
  400,
  'InvalidToken',
  'This link is incomplete, or its account is gone.',
);

const keyQuery = v.object({ key: v.string() });

/** What a mail's key opens, with no sign-in. Only a POST changes anything: scanners follow links. */
function mailKeyRoutes(api: FastifyInstance, { store }: Services): void {
  // A mail client's one-click request is a form, whose content says nothing more.
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));

  for (const [verb, isWanted] of Object.entries({ stop: false, resume: true })) {
    api.post(`/mail/${verb}`, (request) => {
      const userId = ownerOfMailKey(store, parse(keyQuery, request.query).key);
      if (!userId || !store.notices.chooseMail(userId, isWanted)) throw UNKNOWN_KEY;
      return {};
    });
  }

  // A client that has no one-click opens the header's address.
  api.get('/mail/stop', (request, reply) =>
    reply.redirect(`${STOP_MAIL_PATH}?${new URLSearchParams(parse(keyQuery, request.query))}`),
  );
}

/** How someone is told of their turns. */
export function noticeRoutes(api: FastifyInstance, services: Services): void {
  const { store, mailer } = services;

  const optionsOf = (user: User): NoticeOptions => ({
    publicKey: noticeKeys(store).publicKey,
    mail: mailer ? mailStatusOf(store, user) : 'unavailable',
  });

  api.get('/me/notices', (request) => optionsOf(requireSession(store, bearerToken(request)).user));

  api.patch('/me/notices', (request) => {
    const { user } = requireAccount(store, request);
    const { mail } = parse(noticeChoicesSchema, request.body);
    return store.transaction(() => {
      store.notices.chooseMail(user._id, mail);
      return optionsOf(user);
    });
  });

  api.post('/me/subscriptions', (request) => {
    const { user, token } = requirePlayerOrGuest(store, request);
    const subscription = parse(subscriptionSchema, request.body);
    if (!isPublicHttps(subscription.endpoint)) throw NOT_PUBLIC;
    if (!areUsable(subscription.keys)) throw BAD_KEYS;
    store.subscriptions.save(user._id, token, subscription);
    return {};
  });

  api.delete('/me/subscriptions', (request) => {
    const { user } = requireSession(store, bearerToken(request));
    store.subscriptions.remove(user._id, parse(endpointSchema, request.body).endpoint);
    return {};
  });

  void api.register(async (scope) => mailKeyRoutes(scope, services));
}
