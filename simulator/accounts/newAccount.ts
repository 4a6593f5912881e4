import { type Refusal, refuse } from '../../src/protocol/outcome';
import type { User } from '../../src/protocol/rest';
import type { Store } from '../store/store';
import type { NewUser } from '../store/users';
import { objectionToName } from './names';
import { hashPassword } from './passwords';

const MAX_EMAIL_LENGTH = 254;
/** One mailbox, in any script: nothing that a mail header would read as a list or a comment. */
const EMAIL = /^[^\s@<>()[\],;:"\\\p{C}]+@[\p{L}\p{N}\p{M}-]+(\.[\p{L}\p{N}\p{M}-]+)+$/u;

export interface Applicant extends Omit<NewUser, 'passwordHash'> {
  password: string;
  /** The guest who is signing up, if it is one. */
  guestId?: string;
}

export const EMAIL_TAKEN = refuse('EmailAddressAlreadyTaken', 'Email address already taken');

export function objectionToEmail(email: string): Refusal | undefined {
  const isFit = email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email);
  return isFit ? undefined : refuse('InvalidEmail', 'Invalid Email');
}

function objection(store: Store, username: string, email: string): Refusal | undefined {
  const unfit = objectionToEmail(email) ?? objectionToName(username);
  if (unfit) return unfit;
  if (store.users.byEmail(email)) return EMAIL_TAKEN;
  if (store.users.byName(username)) return refuse('UsernameAlreadyTaken', 'Username already taken');
  return undefined;
}

/** `alongside` runs in the transaction that adds the account, and gives the answer. */
export async function addAccount<T>(
  store: Store,
  { password, guestId, ...applicant }: Applicant,
  alongside: (user: User) => T,
): Promise<T | Refusal> {
  const [username, email] = [
    applicant.username.trim().normalize(),
    applicant.email.trim().normalize(),
  ];
  // Checked before hashing, which is costly, and again after it: another sign-up may have come.
  const refusal = objection(store, username, email);
  if (refusal) return refusal;
  const passwordHash = await hashPassword(password);
  return store.transaction(
    () =>
      objection(store, username, email) ??
      alongside(store.users.add({ ...applicant, username, email, passwordHash }, guestId)),
  );
}
