import { type ReactElement, useState } from 'react';
import { myPosition } from '../../../frame/players';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Piece } from '../../../wide/Piece/Piece';
import { Sheet } from '../../../wide/Sheet/Sheet';
import { goalsAhead, goalsOf } from '../../ending';
import { IncomeTab } from '../../IncomeTab/IncomeTab';
import { Houses } from '../../pieces/pieces';
import { ResupplyTab } from '../../ResupplyTab/ResupplyTab';
import { useText } from '../../text';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './Income.module.scss';

const SHOWN = 8;

/** The income around the viewer's network, the goal, and the whole charts one click away. */
export function Income({ play: { view, power } }: AreaProps): ReactElement {
  const t = useText();
  const words = useTableText();
  const [isOpen, setOpen] = useState(false);
  const { state } = view;
  const { income = [], board } = state;
  const me = myPosition(view);
  const cities = power?.powered ?? (me ?? board?.players[0])?.cities.length ?? 0;
  const current = Math.min(cities, income.length - 1);
  const first = Math.max(0, Math.min(current - 3, income.length - SHOWN));
  const { endCities } = goalsOf(state);
  return (
    <div role="group" aria-label={t('income.title')} className={styles.income}>
      <div className={styles.head}>
        <h3>{words('income.title')}</h3>
        <Piece
          className={styles.goal}
          explanation={<p>{t.rich('goal.at', { count: endCities })}</p>}
        >
          {goalsAhead(t, state)}
        </Piece>
      </div>
      <div className={styles.line}>
        <ol className={styles.steps}>
          {income.slice(first, first + SHOWN).map((amount, index) => {
            const count = first + index;
            return (
              <li key={count} aria-current={(me && count === current) || undefined}>
                <Piece
                  spot={`income:${count}`}
                  explanation={words('income.step', { count, income: amount })}
                >
                  <Houses count={count} of="powered" /> <b>{amount}</b>
                </Piece>
              </li>
            );
          })}
        </ol>
        <Button
          size="square"
          aria-haspopup="dialog"
          aria-label={words('income.all')}
          onClick={() => setOpen(true)}
        >
          <Glyph name="search" />
        </Button>
      </div>
      {isOpen && (
        <Sheet title={words('income.all')} onClose={() => setOpen(false)}>
          <div className={styles.charts}>
            <div>
              <IncomeTab {...view} />
            </div>
            <div>
              <ResupplyTab {...view} />
            </div>
          </div>
        </Sheet>
      )}
    </div>
  );
}
