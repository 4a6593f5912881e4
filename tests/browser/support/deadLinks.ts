import type { Page } from '@playwright/test';

/** Lists a page's sockets. One that is marked dead stays open, and carries nothing either way. */
export async function interceptLinks(page: Page, { heartbeatMs = 0 } = {}) {
  const links = [];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const [server, link] = [socket.connectToServer(), { isDead: false, received: [] }];
    links.push(link);
    socket.onMessage((message) => link.isDead || server.send(message));
    server.onMessage((message) => {
      if (link.isDead) return;
      link.received.push(message);
      socket.send(heartbeatMs ? withPatience(String(message), heartbeatMs) : message);
    });
    server.onClose(() => link.isDead || socket.close());
  });
  return links;
}

/** Changes how long the handshake tells the page to wait for a heartbeat. */
const withPatience = (message: string, ms: number) =>
  message.replace(/^(0\{.*"pingTimeout":)\d+/, `$1${ms}`);
