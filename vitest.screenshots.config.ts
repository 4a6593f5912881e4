import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { storiesProject } from './scripts/vite/storiesProject.ts';

/** Stories share a page, and its font cache can shift a glyph by what was drawn before. */
class ByName extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files.toSorted((a, b) => (a.moduleId < b.moduleId ? -1 : 1));
  }
}

export default defineConfig((env) => ({
  test: {
    sequence: { sequencer: ByName },
    maxWorkers: 1,
    projects: [storiesProject(env, ['./.storybook/screenshot.ts'])],
  },
}));
