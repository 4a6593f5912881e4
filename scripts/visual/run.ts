// npm run test:visual [-- [--update] [story file filter…]]
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import sharp from 'sharp';
import { type Change, compare, picturesIn } from './compare.ts';
import {
  checkOutLastChangeOf,
  currentRenderer,
  type Renderer,
  renderStories,
  retake,
} from './render.ts';
import { reportOf } from './report.ts';

const BASELINES = 'tests/visual/baselines';
const RENDERER_FILE = join(BASELINES, 'renderer.json');
const REVIEW = 'test-results/visual';
const MAX_BASELINE_BYTES = 32_000_000;

const { values, positionals: filters } = parseArgs({
  options: { update: { type: 'boolean' } },
  allowPositionals: true,
});
const renderer = await currentRenderer();
const recorded = existsSync(RENDERER_FILE)
  ? (JSON.parse(readFileSync(RENDERER_FILE, 'utf8')) as Renderer)
  : renderer;
const isSameRenderer = isDeepStrictEqual(renderer, recorded);

async function compareWith(
  before: Map<string, string>,
  after: Map<string, string>,
): Promise<Change[]> {
  rmSync(REVIEW, { recursive: true, force: true });
  const concerned = [...before].filter(([story]) => filters.length === 0 || after.has(story));
  const changes = await compare(new Map(concerned), after, REVIEW);
  writeFileSync(join(REVIEW, 'index.html'), reportOf(changes));
  return changes;
}

/**
 * A real change shows in every picture. A frame that came late shows in one, so a second is taken:
 * of `before` too, when it was rendered here from `beforeRoot`.
 */
async function confirmedChanges(
  before: Map<string, string>,
  after: Map<string, string>,
  beforeRoot?: string,
): Promise<Change[]> {
  const first = await compareWith(before, after);
  const suspects = first.filter(({ kind }) => kind === 'changed');
  if (suspects.length === 0) return first;
  console.log(`Taking ${suspects.length} changed pictures again.`);
  const suspectsIn = (pictures: Map<string, string>): string[] =>
    suspects.flatMap(({ story }) => pictures.get(story) ?? []);
  retake('.', suspectsIn(after));
  if (beforeRoot) retake(beforeRoot, suspectsIn(before));
  const second = await compareWith(before, after);
  return second.filter(({ story }) => first.some((change) => change.story === story));
}

async function compareWithLastCommit(after: Map<string, string>): Promise<Change[]> {
  const { root, commit } = checkOutLastChangeOf(BASELINES);
  const nameOf = ({ chromium, platform, fonts }: Renderer): string =>
    `Chromium ${chromium} (${platform}, fonts ${fonts})`;
  console.log(`The baselines are from ${nameOf(recorded)}, and this is ${nameOf(renderer)}.`);
  console.log(`Comparing with the stories of commit ${commit}, rendered here.`);
  try {
    return await confirmedChanges(renderStories(root, filters), after, root);
  } finally {
    rmSync(dirname(root), { recursive: true, force: true });
  }
}

async function accept(after: Map<string, string>): Promise<void> {
  if (!isSameRenderer && filters.length > 0)
    throw new Error('under another Chromium, update every baseline at once');
  if (!isSameRenderer) rmSync(BASELINES, { recursive: true });
  mkdirSync(BASELINES, { recursive: true });
  const changes = await confirmedChanges(picturesIn(BASELINES), after);
  await Promise.all(
    changes.map(({ story }) => {
      const [picture, baseline] = [after.get(story), join(BASELINES, `${story}.webp`)];
      return picture ? sharp(picture).webp({ lossless: true }).toFile(baseline) : rmSync(baseline);
    }),
  );
  writeFileSync(RENDERER_FILE, `${JSON.stringify(renderer, null, 2)}\n`);
  console.log(`Accepted ${changes.length} changes.`);
}

async function check(after: Map<string, string>): Promise<void> {
  const changes = await (isSameRenderer
    ? confirmedChanges(picturesIn(BASELINES), after)
    : compareWithLastCommit(after));
  for (const { story, kind, pixels } of changes)
    console.log(`${kind}: ${story}${pixels ? ` (${pixels} pixels)` : ''}`);
  const unchanged = [...after.keys()].filter((story) =>
    changes.every((change) => change.story !== story),
  );
  console.log(`visual: ${unchanged.length} passed, ${changes.length} failed`);
  if (changes.length > 0) throw new Error(`review ${REVIEW}/index.html, and accept with --update`);
}

try {
  await (values.update ? accept : check)(renderStories('.', filters));
  const bytes = [...picturesIn(BASELINES).values()].reduce(
    (total, file) => total + statSync(file).size,
    0,
  );
  if (bytes > MAX_BASELINE_BYTES)
    throw new Error(`the baselines weigh ${bytes} bytes, over ${MAX_BASELINE_BYTES}`);
} catch (error) {
  console.error(`test:visual: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
