import type { ReactElement } from 'react';
import { useDraft } from '../../frame/draft';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Civilisation } from '../Civilisation/Civilisation';
import { useText } from '../text';
import type { AgesViewProps } from '../view';
import styles from './CivilisationsTab.module.scss';

/** Any player's civilisation, the viewer's at first. */
export function CivilisationsTab({ state, userId }: AgesViewProps): ReactElement | null {
  const t = useText();
  const all = state.board?.civilisations ?? [];
  const [wanted, want] = useDraft('civilisation', userId);
  const shown = all.find((one) => one.userId === wanted) ?? all[0];
  if (!shown) return null;
  return (
    <>
      <div className={styles.players} role="group" aria-label={t('players')}>
        {all.map((one) => (
          <button
            key={one.userId}
            type="button"
            aria-pressed={one === shown}
            onClick={() => want(one.userId)}
          >
            <PlayerName state={state} userId={one.userId} markSize={14} />
          </button>
        ))}
      </div>
      <Civilisation civilisation={shown} />
    </>
  );
}
