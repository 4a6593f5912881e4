import clsx from 'clsx';
import type { ReactElement } from 'react';
import { missingFor, withDefaults, withOption } from '../../../catalogue/options';
import type { TableOptions } from '../../../protocol/options';
import { Segmented } from '../../ui/Segmented/Segmented';
import type { OptionsSummaryProps } from '../OptionsSummary/OptionsSummary';
import { useWordedOptions } from '../text';
import { CheckChip } from './CheckChip';
import styles from './OptionsForm.module.scss';

export interface OptionsFormProps extends OptionsSummaryProps {
  /** Given every option of the game, with the one that changed. */
  onChange: (options: TableOptions) => void;
}

/** Sets a table's options, as its game's schema declares them. Nothing for a game that has none. */
export function OptionsForm({
  gamekey,
  options,
  language,
  onChange,
  className,
}: OptionsFormProps): ReactElement | null {
  const { schema, t, nameOf, about } = useWordedOptions(gamekey, language);
  if (Object.keys(schema).length === 0) return null;
  const current: TableOptions = withDefaults(schema, options);
  const set = (name: string) => (value: string | boolean) =>
    onChange(withOption(schema, current, name, value));

  return (
    <fieldset aria-label={t('options')} lang={t.language} className={clsx(styles.form, className)}>
      {Object.entries(schema).map(([name, option]) => {
        if ('choices' in option) {
          const value = String(current[name]);
          return (
            <Segmented
              key={name}
              label={nameOf(name)}
              value={value}
              choices={option.choices.map((choice) => ({
                value: choice,
                label: nameOf(name, choice),
              }))}
              note={
                <>
                  {about(name, value)} {option.unrated?.includes(value) && <b>{t('unrated')}</b>}
                </>
              }
              onChange={set(name)}
            />
          );
        }
        const missing = missingFor(schema, current, name);
        return (
          <CheckChip
            key={name}
            label={nameOf(name)}
            checked={current[name] === true}
            disabled={missing !== undefined}
            onChange={set(name)}
          >
            {about(name)} {missing && <b>{t('needs', { option: nameOf(missing) })} </b>}
            {option.unrated?.map((isOn) => (
              <b key={String(isOn)}>{t(isOn ? 'unratedWith' : 'unratedWithout')}</b>
            ))}
          </CheckChip>
        );
      })}
    </fieldset>
  );
}
