import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = {
  firefox: { names: ['firefox-esr', 'firefox'], install: 'apt-get install firefox-esr' },
  geckodriver: {
    names: ['geckodriver'],
    install: 'micromamba create -p <folder> -c conda-forge geckodriver (it lands in <folder>/bin)',
  },
  webkitDriver: { names: ['WebKitWebDriver'], install: 'apt-get install webkit2gtk-driver' },
  xvfb: { names: ['Xvfb'], install: 'apt-get install xvfb' },
  chromedriver: { names: ['chromedriver'], install: 'apt-get install chromium-driver' },
};

/** Where each of these programs is. Throws with what to install, for all that are missing. */
export function findPrograms(...wanted: (keyof typeof PROGRAMS)[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const missing = [];
  const paths = wanted.map((program) => {
    const { names, install } = PROGRAMS[program];
    const path = names.flatMap((name) => folders.map((one) => join(one, name))).find(existsSync);
    if (!path) missing.push(`${names[0]} is not on PATH. To install it: ${install}`);
    return path;
  });
  if (missing.length > 0) throw new Error(missing.join('\n'));
  return paths;
}
