import type { ReactElement } from 'react';
import { exactDuration } from '../../../catalogue/language/duration';
import type { Tempo } from '../../../protocol/pace';
import type { Language } from '../../language/contexts';
import { Summary } from '../OptionsSummary/Summary';
import { useOptionsText } from '../text';

export interface TempoSummaryProps {
  /** The table's pace, turn limit and undo setting. */
  tempo: Tempo;
  /** The table's by default. */
  language?: Language;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** A table's pace, turn limit and undo, in a few words. */
export function TempoSummary({ tempo, language, className }: TempoSummaryProps): ReactElement {
  const t = useOptionsText(language);
  const { pace = 'live', turnLimitMs, undo = true } = tempo;
  const lines = [
    [t('pace'), t(`pace.${pace}`)],
    [t('limit'), turnLimitMs ? exactDuration(t.language, turnLimitMs) : t('limit.none')],
    [t('undo'), t(undo ? 'yes' : 'no')],
  ];
  return <Summary lines={lines} lang={t.language} className={className} />;
}
