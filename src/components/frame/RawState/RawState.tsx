import type { ReactElement } from 'react';
import { type Action, isAllowed, kindOf } from '../../../protocol/action';
import { Choice } from '../../ui/Choice/Choice';
import { Panel } from '../Panel/Panel';
import { useText } from '../text';
import styles from './RawState.module.scss';

export interface RawStateProps<A extends Action> {
  /** Whatever the server sent. */
  state: unknown;
  /** Listed as plain buttons, so that the game can go on. */
  actions?: A[];
  onChoose?: (action: A) => void;
}

function fieldsOf({ class: name, userId, offerId, ok, ...fields }: Action): string {
  return Object.keys(fields).length > 0 ? JSON.stringify(fields) : '';
}

/** The confirmation text of an action that no game knows. */
export function ActionName({ action }: { action: Action }): ReactElement {
  const t = useText();
  return (
    <p>
      {t.rich('raw.question', {
        move: kindOf(action) || t('raw.thisMove'),
        fields: fieldsOf(action),
      })}
    </p>
  );
}

/** What an unknown phase, or a state that cannot be drawn, looks like. */
export function RawState<A extends Action>({
  state,
  actions = [],
  onChoose,
}: RawStateProps<A>): ReactElement {
  const t = useText();
  return (
    <Panel title={t('raw.title')} subtitle={t('raw.subtitle')}>
      {actions.map((action, index) => (
        <Choice
          key={index}
          title={kindOf(action) || t('raw.move', { number: index + 1 })}
          detail={fieldsOf(action)}
          disabled={!isAllowed(action)}
          onClick={() => onChoose?.(action)}
        />
      ))}
      <pre className={styles.raw}>{JSON.stringify(state, null, 2)}</pre>
    </Panel>
  );
}
