import { frenchFinder, textsOnPage } from './frenchWords';

const frenchIn = frenchFinder(
  Object.values(
    import.meta.glob<string>('/src/**/messages/fr.ts', {
      eager: true,
      query: '?raw',
      import: 'default',
    }),
  ),
  Object.values(
    import.meta.glob<string>('/src/**/messages/en.ts', {
      eager: true,
      query: '?raw',
      import: 'default',
    }),
  ),
);

/** The French on the page, and any part that is marked as French. */
export function frenchOnScreen(): string[] {
  const marked = [...document.body.querySelectorAll('[lang=fr]:not(button)')];
  return [
    ...marked.map(({ localName }) => `<${localName}> is marked as French`),
    ...frenchIn(textsOnPage()),
  ];
}
