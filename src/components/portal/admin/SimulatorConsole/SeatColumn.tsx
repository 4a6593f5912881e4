import { type ReactElement, type ReactNode, useState } from 'react';
import type { Frame } from '../../../../protocol/console';
import { Button } from '../../../ui/Button/Button';
import { Field } from '../../../ui/Field/Field';
import styles from './SimulatorConsole.module.scss';

interface Props {
  name: string;
  /** The seat's screen. */
  children: ReactNode;
  frames: Frame[];
  /** How this seat's last Save went. */
  notice?: ReactNode;
  onDrop: () => void;
  onSave: (name: string) => void;
}

/** A state runs to many kilobytes, so it is laid out only once it is opened. */
function FrameLine({ frame: { direction, event, payload } }: { frame: Frame }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      data-direction={direction}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {direction} <b>{event}</b> <small>{new Blob([payload]).size} bytes</small>
      </summary>
      {isOpen && <pre>{payload && JSON.stringify(JSON.parse(payload), null, 1)}</pre>}
    </details>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function SeatColumn({
  name,
  children,
  frames,
  notice,
  onDrop,
  onSave,
}: Props): ReactElement {
  const [momentName, setMomentName] = useState('');
  return (
    <section className={styles.seat} aria-label={name}>
      <div className={styles.heading}>
        <h2>{name}</h2>
        <Button size="small" onClick={onDrop}>
          Drop the connection
        </Button>
      </div>
      <div className={styles.screen}>{children}</div>
      <form
        className={styles.save}
        onSubmit={(event) => {
          event.preventDefault();
          onSave(momentName);
        }}
      >
        <Field
          label="Moment name"
          value={momentName}
          required
          pattern="[\w\-]+"
          title="Letters, digits and dashes"
          onChange={setMomentName}
        />
        <Button type="submit">Save</Button>
      </form>
      {notice && <div ref={reveal}>{notice}</div>}
      <div className={styles.frames} role="group" aria-label="Frames" tabIndex={0}>
        {[...frames].reverse().map((frame) => (
          <FrameLine key={frame.id} frame={frame} />
        ))}
      </div>
    </section>
  );
}
