import { type ReactElement, useState } from 'react';
import { Button } from '../../src/components/ui/Button/Button';
import { Dialog } from '../../src/components/ui/Dialog/Dialog';
import { Field } from '../../src/components/ui/Field/Field';
import styles from './Playground.module.scss';
import type { Goal } from './session';

interface GoalDialogProps {
  phases: string[];
  round: number;
  onPlay: (goal: Goal) => void;
  onClose: () => void;
}

/** Asks how far the bots should play. */
export function GoalDialog({ phases, round, onPlay, onClose }: GoalDialogProps): ReactElement {
  const [wanted, setWanted] = useState(String(round + 1));
  return (
    <Dialog title="Let bots play on" variant="drawer" lang="en" onClose={onClose}>
      <div className={styles.sheet}>
        <form
          className={styles.line}
          onSubmit={(event) => {
            event.preventDefault();
            onPlay({ round: Number(wanted) });
          }}
        >
          <Field
            label="Until round"
            type="number"
            min={round + 1}
            required
            value={wanted}
            onChange={setWanted}
          />
          <Button type="submit" variant="primary">
            Play
          </Button>
        </form>
        <fieldset className={styles.phases}>
          <legend>Or until the next</legend>
          {phases.map((phase) => (
            <Button key={phase} size="small" onClick={() => onPlay({ phase })}>
              {phase}
            </Button>
          ))}
        </fieldset>
      </div>
      <Button onClick={onClose}>Close</Button>
    </Dialog>
  );
}
