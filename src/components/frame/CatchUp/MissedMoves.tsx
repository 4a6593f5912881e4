import { type ReactElement, use, useEffect, useMemo, useRef } from 'react';
import { at } from '../../../catalogue/lists';
import type { GameState } from '../../../protocol/state';
import { HostContext } from '../../ui/host';
import type { Game } from '../game';
import { Sentence } from '../Journal/Sentence';
import { useText } from '../text';
import { useTranslatedState } from '../translated';
import styles from './CatchUp.module.scss';
import { entriesByStep } from './steps';

interface Props {
  game: Pick<Game, 'catalogue'>;
  states: GameState[];
  userId: string;
  step: number;
  onStep: (step: number) => void;
}

/** All that happened, oldest first. A move's lines are marked at its step, and lead to it. */
export function MissedMoves({ game, states, userId, step, onStep }: Props): ReactElement {
  const t = useText();
  const lines = useMemo(() => entriesByStep(states), [states]);
  const whole = useMemo(
    () => ({ ...at(states, states.length - 1), log: lines.map(({ entry }) => entry) }),
    [states, lines],
  );
  const state = useTranslatedState(game, whole);
  const steps = [...new Set(lines.map((line) => line.step))];
  const current = useRef<HTMLButtonElement>(null);
  const host = use(HostContext);
  useEffect(() => {
    if (current.current) host.reveal(current.current, { block: 'nearest' });
  }, [host, step]);
  if (lines.length === 0) return <p className={styles.moves}>{t('missed.secret')}</p>;
  return (
    <ol className={styles.moves} aria-label={t('journal.title')}>
      {steps.map((own) => (
        <li key={own}>
          <button
            type="button"
            ref={own === step ? current : undefined}
            aria-current={own === step ? 'step' : undefined}
            onClick={() => onStep(own)}
          >
            {state.log
              .filter((_entry, index) => lines[index]?.step === own)
              .map((entry) => (
                <span key={entry.id}>
                  <Sentence state={state} entry={entry} />
                  {entry.targets?.includes(userId) && <em> · {t('journal.concernsYou')}</em>}
                </span>
              ))}
          </button>
        </li>
      ))}
    </ol>
  );
}
