import { CITIES } from '../../src/catalogue/megawatt/france';

/** The same in every language: names, Roman numerals, and usernames that end in a digit. */
const NAMES = new RegExp(
  [
    'Tablée',
    'St-Étienne',
    ...CITIES.map(({ name }) => name),
    String.raw`\bIII?\b|\S*\p{L}\d+\S*`,
  ].join('|'),
  'gu',
);
/** Catches French that is in no catalogue either: an accent, or an elision. */
const LOOKS_FRENCH = /[àâçéèêëîïôùûœ]|^(?:[cdjlns]|qu)['’]./;
const SPACE_BEFORE_SIGN = /\S\s[?!:;%](?=\s|$)/;

/** In a file of messages: imports, comments and escapes. */
const NOT_MESSAGES = /^\s*(import |\/[/*]|\* ).*|\\(u\w{4}|n)/gm;

const wordsIn = (text: string): string[] =>
  text.toLowerCase().match(/\p{L}+(?:['’]\p{L}+)*/gu) ?? [];

const vocabularyOf = (sources: string[]): Set<string> =>
  new Set(sources.flatMap((source) => wordsIn(source.replace(NOT_MESSAGES, ' '))));

/**
 * Makes what finds the French among texts, from the source of the French and the English messages.
 * Keys and arguments are in both, so the words that only the first has are French.
 */
export function frenchFinder(french: string[], english: string[]): (texts: string[]) => string[] {
  const [frenchWords, englishWords] = [vocabularyOf(french), vocabularyOf(english)];
  const isFrench = (word: string): boolean =>
    !englishWords.has(word) && (frenchWords.has(word) || LOOKS_FRENCH.test(word));
  return (texts) =>
    [...new Set(texts)].flatMap((text) => {
      const found =
        wordsIn(text.replace(NAMES, '')).find(isFrench) ?? SPACE_BEFORE_SIGN.exec(text)?.[0];
      return found ? [`"${found}" is French, in "${text.slice(0, 80)}"`] : [];
    });
}

/** Every text of the page, whether seen or read aloud. It is self-contained, to be sent to a browser. */
export function textsOnPage(): string[] {
  const attributes = [
    'aria-label',
    'aria-roledescription',
    'aria-valuetext',
    'alt',
    'title',
    'placeholder',
  ];
  // A raw state is data, and the switch names French in French.
  const elements = document.body.querySelectorAll(':not(script, style, pre, button[lang=fr])');
  return [...elements].flatMap((element) => [
    [...element.childNodes].map((node) => (node instanceof Text ? node.data : '…')).join(''),
    ...attributes.flatMap((name) => element.getAttribute(name) ?? []),
  ]);
}
