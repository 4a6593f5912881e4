import { UserError } from '../UserError';

/** Reads a flag's whole number; the largest when the flag is missing. */
export function countBetween(
  flag: string,
  text: string | undefined,
  min: number,
  max: number,
): number {
  const count = Number(text ?? max);
  if (Number.isInteger(count) && count >= min && count <= max) return count;
  throw new UserError(`${flag} must be a whole number from ${min} to ${max}`);
}
