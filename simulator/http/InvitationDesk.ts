import type { FastifyRequest } from 'fastify';
import { CODE_LENGTH } from '../../src/protocol/socket';
import { RateLimiter } from '../RateLimiter';
import { readCode } from '../store/codes';
import type { Store } from '../store/store';
import { isActive, type TableRecord } from '../store/tables';
import { clientAddress } from './clientAddress';
import { ApiError, TOO_MANY_ATTEMPTS } from './errors';

export const WRONG_CODES = { burst: 10, everyMs: 30_000 };
/** A short code is one of 28 million, so guesses from many addresses must add up too. */
const ALL_WRONG_CODES = { burst: 300, everyMs: 10_000 };
const EVERYONE = '*';

const NOT_FOUND = new ApiError(404, 'InvitationNotFound', 'No table has this link or code.');
const RENEWED = new ApiError(
  410,
  'InvitationRenewed',
  'The host has replaced this invitation. Ask for the new one.',
);
const SPENT = new ApiError(410, 'InvitationSpent', 'This table has finished, or was closed.');

export interface Invitation {
  invite: string;
  table: TableRecord;
}

/** Why an invitation opens nothing any more, if so. */
export function whyVoid({ invite, table }: Invitation): ApiError | undefined {
  if (!isActive(table)) return SPENT;
  return invite === table.invite ? undefined : RENEWED;
}

/** Finds tables by link or short code, and limits how fast anyone can guess. */
export class InvitationDesk {
  private readonly byAddress = new RateLimiter(WRONG_CODES);
  private readonly byEveryone = new RateLimiter(ALL_WRONG_CODES);

  constructor(private readonly store: Store) {}

  /** Whether or not it still opens its table. */
  find(request: FastifyRequest, typed: string): Invitation {
    const found = this.attempt(request, typed, (code) => this.store.tables.byInvite(code));
    if (!found) throw NOT_FOUND;
    return found;
  }

  /** Runs a search, which counts as a guess if it finds nothing. */
  attempt<T>(
    request: FastifyRequest,
    typed: string,
    search: (code: string) => T | undefined,
  ): T | undefined {
    const code = readCode(typed);
    const isShort = code.length === CODE_LENGTH;
    const found = search(code);
    // A link is too long to guess, so a right one is never held up by other people's mistakes.
    if (found && !isShort) return found;
    const address = clientAddress(request);
    if (!this.byAddress.take(address)) throw TOO_MANY_ATTEMPTS;
    if (isShort && !this.byEveryone.take(EVERYONE)) throw TOO_MANY_ATTEMPTS;
    if (found) {
      this.byAddress.refund(address);
      this.byEveryone.refund(EVERYONE);
    }
    return found;
  }
}
