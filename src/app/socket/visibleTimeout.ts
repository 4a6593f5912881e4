/**
 * Calls back once the page has been visible for `delayMs` in a row, so that a phone that was
 * locked gets its full chance to reconnect. Returns how to cancel it.
 */
export function setVisibleTimeout(callback: () => void, delayMs: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = (): void => {
    clearTimeout(timer);
    if (document.visibilityState === 'visible') timer = setTimeout(callback, delayMs);
  };
  restart();
  document.addEventListener('visibilitychange', restart);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', restart);
  };
}
