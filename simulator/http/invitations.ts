import type { FastifyInstance, FastifyRequest } from 'fastify';
import { GAMES } from '../../src/catalogue/games';
import { withDefaults } from '../../src/catalogue/options';
import {
  type GuestAnswer,
  type InvitedTable,
  newGuestSchema,
  type TableAddress,
} from '../../src/protocol/invitation';
import type { User } from '../../src/protocol/rest';
import { objectionToName } from '../accounts/names';
import { findSession } from '../accounts/sessions';
import { memberAmong } from '../engine/members';
import { RateLimiter } from '../RateLimiter';
import type { Services } from '../services';
import { newGuest } from '../store/guests';
import { isActive, type TableRecord } from '../store/tables';
import { newToken } from '../store/tokens';
import { matchKey } from '../store/users';
import { isShutOut } from '../tables/access';
import { newcomerOf } from '../tables/seating';
import { tempoOf } from '../tables/tempo';
import { bearerToken, requireAccount } from './access';
import { clientAddress } from './clientAddress';
import { ApiError, errorOf, parse, TOO_MANY_ATTEMPTS } from './errors';
import { type Invitation, whyVoid } from './InvitationDesk';

export const NEW_GUESTS = { burst: 20, everyMs: 60_000 };

const GUESTS_OFF = new ApiError(403, 'GuestsOff', 'Only accounts that may play can sit down here.');
const STARTED = new ApiError(409, 'AlreadyStarted', 'This game has already started.');
const FULL = new ApiError(409, 'TableFull', 'Every seat at this table is taken.');
const REMOVED = new ApiError(403, 'Removed', 'The host has removed you from this table.');
const NAME_AT_TABLE = new ApiError(409, 'NameTaken', 'Someone at this table has that name.');
const NAME_OF_ACCOUNT = new ApiError(409, 'UsernameAlreadyTaken', 'Username already taken');

interface Params {
  Params: { invite: string };
}

function statusOf(table: TableRecord): InvitedTable['status'] {
  if (table.status !== 'open') return isActive(table) ? 'playing' : 'finished';
  // A replay with a host, which an earlier release may have stored, seats that host alone.
  return table.kind === 'live' && table.members.length < table.seats ? 'open' : 'full';
}

const addressOf = ({ gamekey, id }: TableRecord): TableAddress => ({ gamekey, gameId: id });

/** What a link or a short code opens: the table's description, and a seat at it. */
export function invitationRoutes(api: FastifyInstance, services: Services): void {
  const { store, host, settings, invitations } = services;
  const newGuests = new RateLimiter(NEW_GUESTS);

  function limit(request: FastifyRequest): void {
    if (!newGuests.take(clientAddress(request))) throw TOO_MANY_ATTEMPTS;
  }

  function requireRoom(invitation: Invitation): void {
    const error = whyVoid(invitation);
    if (error) throw error;
    const status = statusOf(invitation.table);
    if (status !== 'open') throw status === 'full' ? FULL : STARTED;
  }

  function sit({ id }: TableRecord, user: User, alongside: () => void): void {
    const outcome = host.seat(id, newcomerOf(user), alongside);
    if (!outcome.ok) throw errorOf(outcome);
  }

  function freeName(table: TableRecord, typed: string): string {
    const username = typed.trim().normalize();
    const unfit = objectionToName(username);
    if (unfit) throw errorOf(unfit);
    if (table.members.some((member) => matchKey(member.username) === matchKey(username)))
      throw NAME_AT_TABLE;
    if (store.users.byName(username)) throw NAME_OF_ACCOUNT;
    return username;
  }

  /** The latest of a table's rematches at which the user has sat down, or else the table. */
  function latestOf(table: TableRecord, userId: string): TableRecord {
    const next = store.tables.rematchOf(table);
    return next && memberAmong(next.members, userId) ? latestOf(next, userId) : table;
  }

  api.get<Params>('/invitations/:invite', (request): InvitedTable => {
    const invitation = invitations.find(request, request.params.invite);
    const userId = findSession(store, bearerToken(request))?.user._id ?? '';
    const table = latestOf(invitation.table, userId);
    // The link in the chat is a guest's way back to their seat, whatever has become of it.
    const isSeated =
      table.status !== 'abandoned' &&
      table.members.some((member) => member.userId === userId && member.control !== 'left');
    const error = whyVoid(invitation);
    if (error && !isSeated) throw error;
    return {
      ...addressOf(table),
      ...tempoOf(table),
      invite: error ? undefined : invitation.invite,
      host: table.monitor ? undefined : table.host?.username,
      seats: table.seats,
      players: table.members.map(({ username, color }) => ({ username, color })),
      options: withDefaults(GAMES[table.gamekey].options ?? {}, table.options),
      status: statusOf(table),
      isSeated,
      takesGuests: settings.guests,
    };
  });

  api.post<Params>('/invitations/:invite/seat', (request): TableAddress => {
    const { user } = requireAccount(store, request);
    const invitation = invitations.find(request, request.params.invite);
    const { table } = invitation;
    if (isActive(table) && memberAmong(table.members, user._id)) return addressOf(table);
    if (!table.members.some(({ userId }) => userId === user._id)) requireRoom(invitation);
    if (isShutOut(table, user, invitation.invite)) throw REMOVED;
    if (!user.canPlay7wonders && !settings.guests) throw GUESTS_OFF;
    sit(table, user, () => {
      if (!user.canPlay7wonders) store.users.update(user._id, { invited: 1 });
    });
    return addressOf(table);
  });

  api.post('/guests', (request): GuestAnswer => {
    if (!settings.guests) throw GUESTS_OFF;
    const { retryKey, ...asked } = parse(newGuestSchema, request.body);
    const invitation = invitations.find(request, asked.invite);
    const { table } = invitation;
    const retried = retryKey && store.tokens.find(retryKey, 'retry');
    const caller = retried
      ? store.users.byId(retried.userId)
      : findSession(store, bearerToken(request))?.user;
    // A friend who is invited to a second game of the evening keeps the first.
    const known = caller?.guest ? caller : undefined;
    if (known && isActive(table) && memberAmong(table.members, known._id)) {
      limit(request);
      return { ...known, token: store.tokens.issue(known._id, 'session'), ...addressOf(table) };
    }

    requireRoom(invitation);
    if (known && isShutOut(table, known, invitation.invite)) throw REMOVED;
    const username = freeName(table, asked.username);
    limit(request);
    const [guest, token] = [known ? { ...known, username } : newGuest(username), newToken()];
    sit(table, guest, () => {
      store.guests.save(guest);
      store.tokens.issue(guest._id, 'session', token);
      if (retryKey && !retried) store.tokens.issue(guest._id, 'retry', retryKey);
    });
    return { ...guest, token, ...addressOf(table) };
  });
}
