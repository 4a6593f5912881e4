import { createHmac } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { extname, isAbsolute, join, relative, sep } from 'node:path';
import { HUNT_PATH, keywordOf, LEVELS, normaliseAnswer } from '../../src/protocol/hunt';
import { attempt, checked, parseJson, readUserFile } from '../jsonFile';
import { packagePath } from '../paths';
import type { Settings } from '../settings';
import { everyFind, milestonesOf } from './progress';
import { contentSchema, type HuntContent, MILESTONES } from './schema';

const PICTURE_TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
};

export interface Hunt {
  /** Its pictures and links are addresses, in place of file names. */
  content: HuntContent;
  /** By address. */
  pictures: Map<string, { type: string; bytes: Buffer }>;
}

function checkDistinct(fields: [field: string, value: string][]): void {
  const seen = new Map<string, string>();
  for (const [field, value] of fields) {
    if (seen.has(value)) throw new Error(`${field} is the same as ${seen.get(value)}`);
    seen.set(value, field);
  }
}

function checkAnswers(content: HuntContent): void {
  const owners = LEVELS.flatMap((level) =>
    content[level].riddles.map(({ answers }, at) => ({ field: `${level}.riddles.${at}`, answers })),
  );
  checkDistinct(
    [...owners, { field: 'date', answers: content.date.answers }].flatMap(({ field, answers }) =>
      [...new Set(answers.map(normaliseAnswer))].map((answer): [string, string] => {
        if (answer === '') throw new Error(`${field}.answers has one with no letter or digit`);
        if (keywordOf(answer)) throw new Error(`${field}.answers has "${answer}", a keyword`);
        return [`${field}.answers`, answer];
      }),
    ),
  );
}

function checkSolvable(content: HuntContent): void {
  const reached = milestonesOf(content, everyFind(content));
  const stuck = MILESTONES.find((milestone) => !reached.has(milestone));
  if (stuck) throw new Error(`${stuck} can never be reached: "requires" goes round in a circle`);
}

/** Reads the pictures, and gives each an address that only the content file's holder could work out. */
function publish(content: HuntContent, folder: string, secret: Buffer): Hunt {
  const pictures: Hunt['pictures'] = new Map();
  function picture(name: string, field: string): string {
    const file = join(folder, name.replaceAll('\\', '/'));
    const type = PICTURE_TYPES[extname(file).toLowerCase()];
    if (!type)
      throw new Error(`${field} must be a file in ${Object.keys(PICTURE_TYPES).join(', ')}`);
    if (isAbsolute(name) || relative(folder, file).split(sep)[0] === '..')
      throw new Error(`${field} must be inside the hunt's folder`);
    if (!existsSync(file)) throw new Error(`${field} names ${name}, and there is no such file`);
    const bytes = attempt(`${field} cannot be read`, () => readFileSync(file));
    const key = createHmac('sha256', secret).update(bytes).digest('hex').slice(0, 32);
    const address = `${HUNT_PATH}/pictures/${key}`;
    pictures.set(address, { type, bytes });
    return address;
  }
  const link = (target: string, field: string): string =>
    /^https?:\/\//i.test(target) && URL.canParse(target) ? target : picture(target, field);
  const each = (names: string[], field: string): string[] =>
    names.map((name, at) => picture(name, `${field}.${at}`));

  content.backdrop = picture(content.backdrop, 'backdrop');
  content.trailer = link(content.trailer, 'trailer');
  for (const level of LEVELS) {
    for (const [at, riddle] of content[level].riddles.entries())
      riddle.layer = picture(riddle.layer, `${level}.riddles.${at}.layer`);
  }
  content.video.link = link(content.video.link, 'video.link');
  content.book.pictures = each(content.book.pictures, 'book.pictures');
  content.taquin.picture = picture(content.taquin.picture, 'taquin.picture');
  content.pieces = each(content.pieces, 'pieces');
  content.date.link = link(content.date.link, 'date.link');
  return { content, pictures };
}

export function readHunt(folder: string): Hunt {
  return readUserFile(join(folder, 'hunt.json'), (bytes) => {
    const content = checked(contentSchema, parseJson(bytes));
    checkDistinct(content.guests.map(({ name }, at) => [`guests.${at}.name`, name]));
    checkAnswers(content);
    checkSolvable(content);
    return publish(content, folder, bytes);
  });
}

/** The demo's answers and passwords are public, so hosted mode has no hunt unless given one. */
export function huntOf({ hunt, hosted }: Settings): Hunt | undefined {
  if (hunt !== undefined) return readHunt(hunt);
  return hosted ? undefined : readHunt(packagePath('fixtures', 'hunt'));
}
