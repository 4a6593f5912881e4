/** A failure that whoever ran the command can mend. It is shown as one line, with no stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
