import type { ReactElement } from 'react';
import { areRated, withDefaults } from '../../../catalogue/options';
import type { TableOptions } from '../../../protocol/options';
import type { Language } from '../../language/contexts';
import { useWordedOptions } from '../text';
import { Summary } from './Summary';

export interface OptionsSummaryProps {
  /** Decides which options there are, and how they are worded. */
  gamekey: string;
  /** One that is left out has its default. */
  options?: TableOptions;
  /** The table's by default. */
  language?: Language;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** A table's options in a few words, sized by the text around it. Nothing for a game that has none. */
export function OptionsSummary({
  gamekey,
  options,
  language,
  className,
}: OptionsSummaryProps): ReactElement | null {
  const { schema, t, nameOf } = useWordedOptions(gamekey, language);
  const current: TableOptions = withDefaults(schema, options);
  const entries = Object.entries(current);
  if (entries.length === 0) return null;
  const switches = (isOn: boolean): string =>
    t.list(entries.filter(([, value]) => value === isOn).map(([name]) => nameOf(name)));
  const lines = [
    ...entries.flatMap(([name, value]) =>
      typeof value === 'string' ? [[nameOf(name), nameOf(name, value)]] : [],
    ),
    [t('with'), switches(true)],
    [t('without'), switches(false)],
  ].filter(([, words]) => words);

  return (
    <Summary lines={lines} lang={t.language} className={className}>
      {!areRated(schema, current) && <p>{t('unrated')}</p>}
    </Summary>
  );
}
