import { type Refusal, refuse } from '../../src/protocol/outcome';
import type { User } from '../../src/protocol/rest';
import type { Store } from '../store/store';
import { matchKey, type NewUser } from '../store/users';
import { hashPassword } from './passwords';

const MAX_NAME_LENGTH = 32;
const MAX_EMAIL_LENGTH = 254;
/** One mailbox, in any script: nothing that a mail header would read as a list or a comment. */
const EMAIL = /^[^\s@<>()[\],;:"\\\p{C}]+@[\p{L}\p{N}\p{M}-]+(\.[\p{L}\p{N}\p{M}-]+)+$/u;
/** Line breaks and the marks that reverse the direction of the text around a name. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

export interface Applicant extends Omit<NewUser, 'passwordHash'> {
  password: string;
}

function objection(store: Store, username: string, email: string): Refusal | undefined {
  if (email.length > MAX_EMAIL_LENGTH || !EMAIL.test(email))
    return refuse('InvalidEmail', 'Invalid Email');
  const key = matchKey(username);
  if (
    key === '' ||
    key.includes('@') ||
    [...username].length > MAX_NAME_LENGTH ||
    DISRUPTIVE.test(username)
  ) {
    return refuse('InvalidUsername', `A username has 1 to ${MAX_NAME_LENGTH} characters, and no @`);
  }
  if (store.users.byEmail(email))
    return refuse('EmailAddressAlreadyTaken', 'Email address already taken');
  if (store.users.byName(username)) return refuse('UsernameAlreadyTaken', 'Username already taken');
  return undefined;
}

export async function addAccount(
  store: Store,
  { password, ...applicant }: Applicant,
): Promise<User | Refusal> {
  const [username, email] = [
    applicant.username.trim().normalize(),
    applicant.email.trim().normalize(),
  ];
  // Hashing comes first, so that no other sign-up can slip between the checks and the write.
  const passwordHash = await hashPassword(password);
  return store.transaction(
    () =>
      objection(store, username, email) ??
      store.users.add({ ...applicant, username, email, passwordHash }),
  );
}
