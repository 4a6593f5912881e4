/** Lets `close` finish before Ctrl+C or a service manager ends the process. */
export function closeOnSignal(close: () => Promise<void>): void {
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (closing ??= close().then(() => process.exit())));
  }
}
