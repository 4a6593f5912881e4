/** A number brought between 0 and 1. */
export function portion(amount: number): number {
  return amount < 0 ? 0 : amount > 1 ? 1 : amount;
}
