import { hash, verify } from '@node-rs/argon2';

// Phones and keyboards compose accents differently; both must open the same account.
const canonical = (password: string): string => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return hash(canonical(password));
}

/** Takes as long without a hash, so that timing does not tell which accounts exist. */
export async function checkPassword(
  password: string,
  storedHash: string | undefined,
): Promise<boolean> {
  if (storedHash !== undefined) return verify(storedHash, canonical(password));
  await hashPassword(password);
  return false;
}
