/** Longer than any of the screens' transitions. */
const SETTLING_MS = 600;

/** Calls `look` at each frame while anything on the page may be moving. Returns how to stop. */
export function watchScreen(look: () => void): () => void {
  let [frame, until] = [0, 0];

  function onFrame(): void {
    frame = performance.now() < until ? requestAnimationFrame(onFrame) : 0;
    look();
  }

  function wake(): void {
    until = performance.now() + SETTLING_MS;
    frame ||= requestAnimationFrame(onFrame);
  }

  const observer = new MutationObserver(wake);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  const listening = new AbortController();
  for (const type of ['scroll', 'resize', 'load', 'transitionrun', 'animationend'])
    window.addEventListener(type, wake, { capture: true, signal: listening.signal });
  wake();

  return () => {
    observer.disconnect();
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
