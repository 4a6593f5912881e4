const TIMEOUT_MS = 10_000;

/** The names of a page's scripts and style sheets, which change with each build. */
function filesOf(page: Document): (string | null)[] {
  return [...page.querySelectorAll('script[type=module][src], link[rel=stylesheet]')].map(
    (file) => file.getAttribute('src') ?? file.getAttribute('href'),
  );
}

/** The files that the site's page now names and this page lacks. Undefined while it is down. */
export async function fetchNewFiles(): Promise<string | undefined> {
  try {
    const response = await fetch('/', {
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const served = new DOMParser().parseFromString(await response.text(), 'text/html');
    // A proxy or a Wi-Fi portal may answer in its place.
    if (!response.ok || response.redirected || !served.querySelector('script[type=module]'))
      return undefined;
    const own = filesOf(document);
    return filesOf(served)
      .filter((file) => !own.includes(file))
      .join();
  } catch {
    return undefined;
  }
}
