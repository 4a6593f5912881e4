import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import {
  type EinsteinAnswer,
  HUNT_PATH,
  HUNT_PUZZLES,
  type HuntInputAnswer,
  type HuntLoginAnswer,
  huntProgress,
  type HuntRankingAnswer,
  type HuntUser,
} from '../../src/protocol/hunt';
import { findSession } from '../accounts/sessions';
import type { Hunt } from '../hunt/content';
import { accepts, findOf, type Finds, openRiddles, viewOf } from '../hunt/progress';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import type { Guest } from '../store/hunts';
import { hashToken } from '../store/tokens';
import { bearerToken } from './access';
import { clientAddress } from './clientAddress';
import { ApiError, parse } from './errors';

export const GUESS_RATE = { burst: 20, everyMs: 5000 };

const credentialsSchema = v.object({ username: v.string(), password: v.string() });
const inputSchema = v.object({ inputValue: v.string() });

const INVALID = new ApiError(401, 'InvalidCredentials', 'Invalide');
const TOO_FAST = new ApiError(429, 'TooManyAttempts', 'Trop d’essais : patientez un instant.');
const ALREADY_FOUND = new ApiError(409, 'AlreadyFound', 'Vous avez déjà trouvé cette réponse.');
const NO_PICTURE = new ApiError(404, 'NotFound', 'Cette image n’existe pas.');

function guestRoutes(api: FastifyInstance, { content }: Hunt, { store }: Services): void {
  // Only failures count. Guests at one party share an address, so each has a bucket of their own.
  const loginsByAddress = new RateLimiter({ burst: 100, everyMs: 5000 });
  const loginsByGuest = new RateLimiter({ burst: 10, everyMs: 60_000 });
  const guesses = new RateLimiter(GUESS_RATE);

  const findsOf = (name: string): Finds =>
    new Set(store.hunts.finds(content.id, name).map(({ find }) => find));
  const view = (name: string): HuntUser => viewOf(content, name, findsOf(name));

  function credit(name: string, find: string): HuntUser {
    return store.transaction(() => {
      store.hunts.add(content.id, name, find);
      return view(name);
    });
  }

  function identify(request: FastifyRequest): Guest & { token?: string } {
    const { username, password } = parse(credentialsSchema, request.body);
    const guest = content.guests.find(({ name }) => name === username);
    if (!guest) throw INVALID;
    if (store.hunts.isToken(content.id, guest, password)) return { ...guest, token: password };
    const address = clientAddress(request);
    const key = `${address} ${username}`;
    if (!loginsByGuest.take(key) || !loginsByAddress.take(address)) throw TOO_FAST;
    // Hashes are compared, so that the time taken says nothing of the password.
    if (hashToken(password.trim().normalize()) !== hashToken(guest.password.normalize()))
      throw INVALID;
    loginsByGuest.refund(key);
    loginsByAddress.refund(address);
    return guest;
  }

  api.post('/login', (request): HuntLoginAnswer => {
    const guest = identify(request);
    const account = findSession(store, bearerToken(request))?.user;
    return store.transaction(() => {
      if (account) store.hunts.addPlayer(account._id, content.id, guest.name);
      return {
        user: credit(guest.name, 'login'),
        token: guest.token ?? store.hunts.issueToken(content.id, guest),
      };
    });
  });

  api.post('/input', (request): HuntInputAnswer => {
    const { name } = identify(request);
    const { inputValue } = parse(inputSchema, request.body);
    if (!guesses.take(name)) throw TOO_FAST;
    if (accepts(content.date, inputValue)) return { redirect: content.date.link };
    const finds = findsOf(name);
    const riddle = openRiddles(content, finds).find((open) => accepts(open, inputValue));
    if (!riddle) throw new ApiError(400, 'WrongAnswer', content.wrongAnswer);
    guesses.refund(name);
    const find = findOf(content, riddle);
    if (finds.has(find)) throw ALREADY_FOUND;
    return credit(name, find);
  });

  for (const puzzle of HUNT_PUZZLES) {
    api.post(`/${puzzle}`, (request): HuntUser => credit(identify(request).name, puzzle));
  }

  // Of two guests with the same progress, the first to get there is ahead.
  api.get('/classement', (): HuntRankingAnswer => {
    const standings = content.guests.flatMap(({ name }) => {
      const finds = store.hunts.finds(content.id, name);
      const last = finds.findLast(({ find }) => find.startsWith('answer:')) ?? finds[0];
      return last ? { username: name, progress: huntProgress(view(name)), at: last.number } : [];
    });
    standings.sort((a, b) => b.progress - a.progress || a.at - b.at);
    return { rankedUsers: standings.map(({ username, progress }) => ({ username, progress })) };
  });
}

function publicRoutes(api: FastifyInstance, { content, pictures }: Hunt): void {
  function send(reply: FastifyReply, address = ''): FastifyReply {
    const picture = pictures.get(address);
    if (!picture) throw NO_PICTURE;
    return reply
      .type(picture.type)
      .header('cache-control', 'private, max-age=600')
      .send(picture.bytes);
  }
  api.get('/einstein', (): EinsteinAnswer => {
    const { paragraphs, seats } = content.einstein;
    return { enigme: paragraphs.join('\n\n'), seats };
  });
  api.get<{ Params: { key: string } }>('/pictures/:key', ({ params }, reply) =>
    send(reply, `${HUNT_PATH}/pictures/${params.key}`),
  );
  api.get<{ Params: { number: string } }>('/pieces/:number', ({ params }, reply) =>
    send(reply, content.pieces[Number(params.number) - 1]),
  );
}

export function huntRoutes(api: FastifyInstance, services: Services): void {
  const { hunt } = services;
  if (!hunt) return;
  void api.register(
    async (scope) => {
      // A refusal is its text alone, which the page shows as it is.
      scope.setErrorHandler<FastifyError>((error, _request, reply) => {
        if (!(error instanceof ApiError)) throw error;
        return reply.code(error.status).type('text/plain; charset=utf-8').send(error.message);
      });
      guestRoutes(scope, hunt, services);
      publicRoutes(scope, hunt);
    },
    { prefix: HUNT_PATH },
  );
}
