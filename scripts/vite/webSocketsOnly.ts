import type { Plugin } from 'vite';

const TRANSPORTS = /\/engine\.io-client\/build\/esm\/transports\/([\w-]+)\.js$/;

/** The app connects by WebSocket alone, but socket.io names every transport, and so bundles them. */
export function webSocketsOnly(): Plugin {
  return {
    name: 'web-sockets-only',
    transform: {
      filter: { id: TRANSPORTS },
      handler(code, id) {
        if (TRANSPORTS.exec(id)?.[1] !== 'index') return { code, moduleSideEffects: false };
        return "import { WS } from './websocket.js'; export const transports = { websocket: WS };";
      },
    },
  };
}
