import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, createServer, preview } from 'vite';
import { inject } from 'vitest';
import { type Project, projectIn } from './support';

// Vitest's own `test` would have Vite bundle React's development build.
process.env.NODE_ENV = 'production';

const configOf = ({ folder }: Project) => ({
  root: folder,
  configFile: false as const,
  cacheDir: join(folder, '.vite'),
  logLevel: 'error' as const,
  server: { host: '127.0.0.1', port: 0 },
  preview: { host: '127.0.0.1', port: 0 },
});

/** A fresh Vite app with no config, which draws `App` from src/App.tsx. */
export function viteApp(files: Record<string, string>): Project {
  const app = projectIn(inject('installed'));
  app.write(
    'index.html',
    `<!doctype html><html data-theme="dark"><link rel="icon" href="data:,">
    <div id="root"></div><script type="module" src="/src/main.tsx"></script>`,
  );
  app.write(
    'src/main.tsx',
    `import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { App } from './App';
    createRoot(document.getElementById('root')!).render(<StrictMode><App /></StrictMode>);`,
  );
  for (const [name, content] of Object.entries(files)) app.write(name, content);
  return app;
}

/** Every script and style sheet of its build, gzipped, in kB: those fetched on demand too. */
export async function weigh(app: Project) {
  await build(configOf(app));
  const assets = join(app.folder, 'dist/assets');
  const texts = readdirSync(assets)
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => readFileSync(join(assets, name), 'utf8'));
  const bytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
  return { kB: bytes / 1000, text: texts.join('') };
}

export async function serveBuilt(app: Project) {
  await build(configOf(app));
  const server = await preview(configOf(app));
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}

export async function serveSources(app: Project) {
  process.env.NODE_ENV = 'development';
  const server = await (await createServer(configOf(app))).listen();
  return {
    url: server.resolvedUrls!.local[0],
    async close() {
      await server.close();
      process.env.NODE_ENV = 'production';
    },
  };
}
