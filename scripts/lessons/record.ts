/** Records the guided games again, from their scripts. */
import { writeFileSync } from 'node:fs';
import { RULES } from '../../simulator/games/registry';
import { recordLesson } from '../../simulator/recordings/lesson';
import type { Script } from '../../src/catalogue/lesson/script';

for (const rules of Object.values(RULES)) {
  const folder = `src/catalogue/${rules.key}/lesson`;
  const { script } = (await import(`../../${folder}/script.ts`)) as { script: Script };
  writeFileSync(`${folder}/recording.json`, `${JSON.stringify(recordLesson(rules, script))}\n`);
  console.log(`${folder}/recording.json: ${script.steps.length} steps`);
}
