import type { ReactElement } from 'react';
import type { Id } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { Verdict } from '../CardBrowser/CardBrowser';
import { CardPanel } from '../CardBrowser/CardPanel';
import type { GameCardProps } from '../GameCard/GameCard';
import { useText } from '../text';

export interface CardSelectionProps extends Pick<GameCardProps, 'folder'> {
  title: string;
  subtitle?: string;
  ids: readonly Id[];
  /** How many must and may be picked. */
  least: number;
  most: number;
  /** What the picking button says once no more may be picked. */
  whenFull?: string;
  /** The main button's label. */
  verb: string;
  /** What a number of cards costs or earns. */
  noteFor?: (count: number) => string | undefined;
  /** Said of the card shown large, given those picked. */
  remarkOn?: (id: Id, picked: Id[]) => string | undefined;
  onBack?: () => void;
  /** Reports the cards in the order they were picked. */
  onDone: (picked: Id[]) => void;
}

/** Picks several cards, one at a time. */
export function CardSelection({
  title,
  subtitle,
  ids,
  folder,
  least,
  most,
  whenFull,
  verb,
  noteFor,
  remarkOn,
  onBack,
  onDone,
}: CardSelectionProps): ReactElement {
  const t = useText();
  const [index, setIndex] = useDraft('shown', 0);
  const [picked, setPicked] = useDraft<Id[]>('picked', []);
  const shown = ids[index];
  const isPicked = shown !== undefined && picked.includes(shown);
  const isBlocked = !isPicked && picked.length >= most;
  const remark = shown === undefined ? undefined : remarkOn?.(shown, picked);

  function toggle(): void {
    if (shown !== undefined && !isBlocked)
      setPicked(isPicked ? picked.filter((id) => id !== shown) : [...picked, shown]);
  }

  return (
    <CardPanel
      title={title}
      subtitle={subtitle}
      dock={
        <Bill note={noteFor?.(picked.length)}>
          {least === most
            ? t.rich('cards.countOf', { count: picked.length, most })
            : t.rich('cards.count', { count: picked.length })}
        </Bill>
      }
      buttons={
        <>
          {onBack && (
            <Button data-control="back" onClick={onBack}>
              {t('do.back')}
            </Button>
          )}
          <Button grow aria-disabled={isBlocked} data-control="tick" onClick={toggle}>
            {isPicked ? t('do.remove') : isBlocked ? (whenFull ?? t('cards.full')) : t('do.choose')}
          </Button>
          <Button
            variant="primary"
            grow
            disabled={picked.length < least}
            data-control="done"
            onClick={() => onDone(picked)}
          >
            {verb}
          </Button>
        </>
      }
      cards={{
        ids,
        folder,
        index,
        onIndexChange: setIndex,
        ticked: picked,
        caption: isPicked ? (
          <Verdict>{[t('cards.chosen'), remark].filter(Boolean).join(' · ')}</Verdict>
        ) : (
          remark
        ),
      }}
    />
  );
}
