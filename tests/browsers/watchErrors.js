// Runs before the app: WebKit's driver has no log of a page's errors.
/* global addEventListener, sessionStorage */
const note = (text) =>
  sessionStorage.setItem('pageErrors', `${sessionStorage.getItem('pageErrors') ?? ''}${text}\n`);

addEventListener(
  'error',
  ({ message, target }) => note(message ?? `not loaded: ${target.outerHTML}`),
  true,
);
addEventListener('unhandledrejection', ({ reason }) => note(`unhandled: ${reason}`));
addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
  note(`${violatedDirective} refused ${blockedURI}`),
);

// React reports here what an error boundary caught.
const { error } = console;
console.error = (...parts) => {
  note(parts.join(' '));
  error(...parts);
};
