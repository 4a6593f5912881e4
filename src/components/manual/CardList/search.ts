import type { ListedCard } from '../manual';

/** Without case, accents, or the signs that a keyboard lacks. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('’', "'")
    .replaceAll('−', '-');
}

/** Gives the cards that have every word of a query, those that have them in their name first. */
export function searchIn<Card extends Pick<ListedCard, 'name' | 'facts' | 'text'>>(
  cards: readonly Card[],
): (query: string) => Card[] {
  const index = cards.map((card) => ({
    card,
    name: plain(card.name),
    whole: plain(`${card.name} ${card.facts} ${card.text}`),
  }));
  return (query) => {
    const words = plain(query).split(/\s+/);
    const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
    return [
      ...index.filter(({ name }) => hasAll(name)),
      ...index.filter(({ name, whole }) => !hasAll(name) && hasAll(whole)),
    ].map(({ card }) => card);
  };
}
