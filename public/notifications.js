// Shows the server's notices. It has no `fetch` handler and no cache, so the app is never stale.
const worker = globalThis;

worker.addEventListener('install', () => worker.skipWaiting());

function noticeIn(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

// A push must always show something: a browser ends a subscription whose pushes stay silent.
worker.addEventListener('push', (event) => {
  const { title = 'Tablée', body, language, path = '/board-games' } = noticeIn(event.data);
  event.waitUntil(
    worker.registration.showNotification(title, {
      body,
      lang: language,
      // A table has one notification. Without `renotify`, one that replaces it makes no sound.
      tag: path,
      renotify: true,
      icon: '/icon-192.png',
      badge: '/badge-96.png',
    }),
  );
});

async function openTable(path) {
  const wanted = new URL(path, worker.location.origin);
  if (wanted.origin !== worker.location.origin) return;
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find(({ url }) => {
    const { pathname, searchParams } = new URL(url);
    return pathname === wanted.pathname && !searchParams.has('watch');
  });
  const focused = await open?.focus().catch(() => undefined);
  if (!focused) await worker.clients.openWindow(wanted.href);
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
