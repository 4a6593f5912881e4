import { type ReactElement, type ReactNode, useState } from 'react';
import type { Frame } from '../../../../protocol/console';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Field } from '../../../ui/Field/Field';
import { CONSOLE_TEXT } from '../../text/console/text';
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
  const t = usePortalText(CONSOLE_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      data-direction={direction}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {t(`direction.${direction}`)} <b>{event}</b>{' '}
        <small>{t('bytes', { count: new Blob([payload]).size })}</small>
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
  const t = usePortalText(CONSOLE_TEXT);
  const [momentName, setMomentName] = useState('');
  return (
    <section className={styles.seat} aria-label={name}>
      <div className={styles.heading}>
        <h2>{name}</h2>
        <Button size="small" onClick={onDrop}>
          {t('drop')}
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
          label={t('momentName')}
          value={momentName}
          required
          pattern="[\w\-]+"
          title={t('momentNameRule')}
          onChange={setMomentName}
        />
        <Button type="submit">{t('save')}</Button>
      </form>
      {notice && <div ref={reveal}>{notice}</div>}
      <div className={styles.frames} role="group" aria-label={t('frames')} tabIndex={0}>
        {[...frames].reverse().map((frame) => (
          <FrameLine key={frame.id} frame={frame} />
        ))}
      </div>
    </section>
  );
}
