/** The ages and steps of every game run from 1 to 3. */
export function roman(age: number): string {
  return 'I'.repeat(age);
}
