import { type ReactElement, useState } from 'react';
import { GAMES } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import { OptionsForm } from '../../src/components/options/OptionsForm/OptionsForm';
import { Button } from '../../src/components/ui/Button/Button';
import { ButtonRow } from '../../src/components/ui/ButtonRow/ButtonRow';
import { Dialog } from '../../src/components/ui/Dialog/Dialog';
import { Field } from '../../src/components/ui/Field/Field';
import { Segmented } from '../../src/components/ui/Segmented/Segmented';
import type { GameKey } from '../../src/protocol/games';
import styles from './Playground.module.scss';
import type { Setup } from './session';

interface SetupDialogProps {
  gamekey: GameKey;
  setup: Setup;
  botsAnswer: boolean;
  onBotsAnswerChange: (botsAnswer: boolean) => void;
  onStart: (setup: Setup) => void;
  onClose: () => void;
}

/** Who plays the other seats, and the seed, seats and options of a new game. */
export function SetupDialog({ gamekey, onClose, ...props }: SetupDialogProps): ReactElement {
  const [setup, setSetup] = useState(props.setup);
  const { minSeats, maxSeats } = GAMES[gamekey];
  const counts = range(maxSeats + 1).slice(minSeats);
  return (
    <Dialog title="Set up a game" variant="drawer" lang="en" onClose={onClose}>
      <div className={styles.sheet}>
        <Segmented
          label="Other seats"
          value={props.botsAnswer ? 'bots' : 'me'}
          choices={[
            { value: 'bots', label: 'Bots' },
            { value: 'me', label: 'Me' },
          ]}
          note="This holds at once, for the game in progress too."
          onChange={(who) => props.onBotsAnswerChange(who === 'bots')}
        />
        <Field label="Seed" value={setup.seed} onChange={(seed) => setSetup({ ...setup, seed })} />
        <Segmented
          label="Seats"
          value={setup.seats}
          choices={counts.map((value) => ({ value, label: value }))}
          onChange={(seats) => setSetup({ ...setup, seats })}
        />
        <OptionsForm
          gamekey={gamekey}
          options={setup.options}
          language="en"
          onChange={(options) => setSetup({ ...setup, options })}
        />
      </div>
      <ButtonRow>
        <Button onClick={onClose}>Close</Button>
        <Button variant="primary" grow onClick={() => props.onStart(setup)}>
          Start a new game
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
