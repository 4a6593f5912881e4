import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { install, pack, pinned } from './support';

/** Packs and installs once, outside the checkout. */
export default function setUp({ provide }: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-package-'));
  const tarball = pack(folder);
  const tools = pinned('react', 'react-dom', '@types/react', '@types/react-dom', 'vite');
  provide('tarball', tarball);
  provide('installed', install(join(folder, 'installed'), tarball, ...tools).folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
