import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import pixelmatch from 'pixelmatch';
import sharp from 'sharp';

export interface Change {
  story: string;
  kind: 'changed' | 'added' | 'removed';
  pixels?: number;
}

/** A few stray pixels at an edge are the rasteriser's. One letter is many more. */
const TOLERATED_PIXELS = 6;

/** The pictures of a folder, by story id. */
export function picturesIn(folder: string): Map<string, string> {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => /\.(png|webp)$/.test(name))
    : [];
  return new Map(names.map((name) => [parse(name).name, join(folder, name)]));
}

async function difference(before: string, after: string, output: string): Promise<number> {
  const sizes = await Promise.all([before, after].map((file) => sharp(file).metadata()));
  const [width, height] = [
    Math.max(...sizes.map((size) => size.width)),
    Math.max(...sizes.map((size) => size.height)),
  ];
  const pixelsOf = (file: string, index: number): Promise<Buffer> =>
    sharp(file)
      .extend({
        right: width - (sizes[index]?.width ?? 0),
        bottom: height - (sizes[index]?.height ?? 0),
        background: '#f0f',
      })
      .ensureAlpha()
      .raw()
      .toBuffer();
  const [a, b] = await Promise.all([pixelsOf(before, 0), pixelsOf(after, 1)]);
  if (a.equals(b)) return 0;
  const marked = Buffer.alloc(a.length);
  const pixels = pixelmatch(a, b, marked, width, height, { threshold: 0.05 });
  if (pixels > TOLERATED_PIXELS)
    await sharp(marked, { raw: { width, height, channels: 4 } }).toFile(output);
  return pixels;
}

/** Leaves `<story>.before.png`, `.after.png` and `.difference.png` in `folder` for each change. */
export async function compare(
  before: Map<string, string>,
  after: Map<string, string>,
  folder: string,
): Promise<Change[]> {
  mkdirSync(folder, { recursive: true });
  const changes: Change[] = [];
  for (const story of [...new Set([...before.keys(), ...after.keys()])].sort()) {
    const [old, fresh] = [before.get(story), after.get(story)];
    const output = (side: string): string => join(folder, `${story}.${side}.png`);
    const pixels = old && fresh ? await difference(old, fresh, output('difference')) : undefined;
    if (pixels !== undefined && pixels <= TOLERATED_PIXELS) continue;
    if (old) await sharp(old).toFile(output('before'));
    if (fresh) await sharp(fresh).toFile(output('after'));
    changes.push({ story, kind: !old ? 'added' : !fresh ? 'removed' : 'changed', pixels });
  }
  return changes;
}
