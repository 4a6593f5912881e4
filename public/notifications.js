// Phones show notifications only through a service worker. This one caches nothing.
globalThis.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const focusTable = (windows) =>
    windows.find(({ url }) => url === event.notification.data)?.focus();
  event.waitUntil(
    globalThis.clients.matchAll({ type: 'window', includeUncontrolled: true }).then(focusTable),
  );
});
