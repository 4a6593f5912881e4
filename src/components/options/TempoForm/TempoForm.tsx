import clsx from 'clsx';
import type { ReactElement } from 'react';
import { exactDuration } from '../../../catalogue/language/duration';
import type { Pace, Tempo } from '../../../protocol/pace';
import { Segmented } from '../../ui/Segmented/Segmented';
import styles from '../OptionsForm/OptionsForm.module.scss';
import type { TempoSummaryProps } from '../TempoSummary/TempoSummary';
import { useOptionsText } from '../text';

export interface TempoFormProps extends TempoSummaryProps {
  /** Given what changed. */
  onChange: (change: Tempo) => void;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const LIMITS: Record<Pace, number[]> = {
  live: [MINUTE / 2, MINUTE, 2 * MINUTE, 5 * MINUTE],
  slow: [DAY / 2, DAY, 3 * DAY, 7 * DAY],
};

/** Sets a table's pace, its turn limit, and whether a play may be taken back. */
export function TempoForm({ tempo, language, onChange, className }: TempoFormProps): ReactElement {
  const t = useOptionsText(language);
  const { pace = 'live', undo = true } = tempo;
  const limitMs = tempo.turnLimitMs ?? 0;
  // A program may have opened the table with another limit.
  const limits = [...new Set([0, limitMs, ...LIMITS[pace]])].sort((a, b) => a - b);
  return (
    <fieldset aria-label={t('pace')} lang={t.language} className={clsx(styles.form, className)}>
      <Segmented
        label={t('pace')}
        value={pace}
        choices={[
          { value: 'live', label: t('pace.live') },
          { value: 'slow', label: t('pace.slow') },
        ]}
        note={t(`pace.${pace}Note`)}
        onChange={(chosen) => onChange({ pace: chosen, turnLimitMs: null })}
      />
      <Segmented
        label={t('limit')}
        value={limitMs}
        choices={limits.map((ms) => ({
          value: ms,
          label: ms ? exactDuration(t.language, ms) : t('limit.none'),
        }))}
        note={limitMs > 0 && t('limit.note')}
        onChange={(ms) => onChange({ turnLimitMs: ms || null })}
      />
      <Segmented
        label={t('undo')}
        value={undo ? 'yes' : 'no'}
        choices={[
          { value: 'yes', label: t('yes') },
          { value: 'no', label: t('no') },
        ]}
        note={undo && t('undo.note')}
        onChange={(answer) => onChange({ undo: answer === 'yes' })}
      />
    </fieldset>
  );
}
