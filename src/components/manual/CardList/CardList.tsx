import { memo, type ReactElement, useDeferredValue, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../ui/Button/Button';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Field } from '../../ui/Field/Field';
import type { CardFamily, ListedCard } from '../manual';
import { useManualText } from '../text';
import styles from './CardList.module.scss';
import { searchIn } from './search';

export interface CardListProps {
  /** The cards by kind. The search runs through them all. */
  families: CardFamily[];
}

/** A phone takes seconds to draw three hundred cards, so they come this many at a time. */
const BATCH = 24;

/** A card may be in two families. */
function everyCardOf(families: CardFamily[]): ListedCard[] {
  return [
    ...new Map(families.flatMap(({ cards }) => cards).map((card) => [card.id, card])).values(),
  ];
}

const Row = memo(function Row({ card }: { card: ListedCard }): ReactElement {
  const { name, facts, text, picture, enlarged } = card;
  if (!enlarged) return <li tabIndex={-1}>{picture}</li>;
  return (
    <li tabIndex={-1} className={styles.row}>
      <Enlargeable title={name} enlarged={enlarged}>
        {picture}
      </Enlargeable>
      <p>
        <b>{name}</b> <small>{facts}</small> {text}
      </p>
    </li>
  );
});

function Found({ cards, query }: { cards: ListedCard[]; query: string }): ReactElement {
  const t = useManualText();
  const [more, setMore] = useState({ cards, count: BATCH });
  const count = more.cards === cards ? more.count : BATCH;
  const list = useRef<HTMLUListElement>(null);

  function showMore(): void {
    flushSync(() => setMore({ cards, count: count + 2 * BATCH }));
    // The button has moved on, or gone.
    (list.current?.children[count] as HTMLElement | undefined)?.focus({ preventScroll: true });
  }

  return (
    <>
      <p role="status" className={cards.length > 0 ? styles.count : styles.none}>
        {cards.length > 0 ? t('found', { count: cards.length }) : t('noMatch', { query })}
      </p>
      <ul ref={list} className={styles.cards} aria-label={t('cards')}>
        {cards.slice(0, count).map((card) => (
          <Row key={card.id} card={card} />
        ))}
      </ul>
      {cards.length > count && (
        <Button className={styles.more} onClick={showMore}>
          {t('more', { count: cards.length - count })}
        </Button>
      )}
    </>
  );
}

/** Every card of a game, found by its name or its text. */
export function CardList({ families }: CardListProps): ReactElement {
  const t = useManualText();
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<number>();
  // The letter and the pressed button are painted first, and the cards after.
  const [query, family] = [useDeferredValue(typed.trim()), useDeferredValue(picked)];
  const search = useMemo(
    () => searchIn(family === undefined ? everyCardOf(families) : (families[family]?.cards ?? [])),
    [families, family],
  );
  const cards = useMemo(() => search(query), [search, query]);
  const filter = (name: string, index?: number): ReactElement => (
    <Button
      key={name}
      size="small"
      aria-pressed={picked === index}
      onClick={() => setPicked(index)}
    >
      {name}
    </Button>
  );

  return (
    <div className={styles.list}>
      <Field
        type="search"
        label={t('search')}
        autoComplete="off"
        maxLength={80}
        value={typed}
        onChange={setTyped}
      />
      <div role="group" aria-label={t('families')} className={styles.families}>
        {filter(t('all'))}
        {families.map(({ name }, index) => filter(name, index))}
      </div>
      <Found cards={cards} query={query} />
    </div>
  );
}
