import { type ReactElement, useState } from 'react';
import { GAMES } from '../../../catalogue/games';
import { range } from '../../../catalogue/lists';
import type { GameKey } from '../../../protocol/games';
import type { TableOptions } from '../../../protocol/options';
import type { Arrangement } from '../../../protocol/socket';
import { type GameState, playersOf } from '../../../protocol/state';
import { Section } from '../../frame/Section/Section';
import { OptionsForm } from '../../options/OptionsForm/OptionsForm';
import { OptionsSummary } from '../../options/OptionsSummary/OptionsSummary';
import { TempoForm } from '../../options/TempoForm/TempoForm';
import { TempoSummary } from '../../options/TempoSummary/TempoSummary';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Segmented } from '../../ui/Segmented/Segmented';
import { useRoomText } from '../text';
import styles from './TableSettings.module.scss';

export interface TableSettingsProps {
  /** Decides which options there are. */
  gamekey: GameKey;
  /** Its `table` holds the values shown. */
  state: GameState;
  /** The table's screen for a television. It opens in a new tab. */
  televisionHref?: string;
  /** Where a television's own browser asks for the table's code. */
  televisionSetUp?: string;
  /** Leave these two out for a viewer who does not run the table. */
  onConfigure?: (arrangement: Arrangement) => void;
  /** Adds a button that replaces the invitation, so that the old link stops working. */
  onRenew?: () => void;
}

/** Only what changed, so that a second tap before the server's answer does not undo the first. */
function changesBetween(before: TableOptions, after: TableOptions): TableOptions {
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => before[name] !== value),
  );
}

/** The game's options and the table's own: a form for the host, and a few words for the others. */
export function TableSettings({
  gamekey,
  state,
  televisionHref,
  televisionSetUp,
  onConfigure,
  onRenew,
}: TableSettingsProps): ReactElement {
  const t = useRoomText();
  const [isRenewing, setRenewing] = useState(false);
  const { minSeats, maxSeats } = GAMES[gamekey];
  const { seats = minSeats, options, unrated, private: isPrivate } = state.table ?? {};
  const access = isPrivate ? 'private' : 'public';
  return (
    <>
      {options && (
        <Section title={t('table.options')}>
          {onConfigure ? (
            <OptionsForm
              gamekey={gamekey}
              options={options}
              onChange={(changed) => onConfigure({ options: changesBetween(options, changed) })}
            />
          ) : (
            <OptionsSummary gamekey={gamekey} options={options} className={styles.box} />
          )}
        </Section>
      )}
      <Section title={t('table.tempo')}>
        {onConfigure ? (
          <TempoForm tempo={state.table ?? {}} onChange={onConfigure} />
        ) : (
          <TempoSummary tempo={state.table ?? {}} className={styles.box} />
        )}
      </Section>
      <Section title={t('table.title')}>
        <div className={styles.box}>
          {onConfigure ? (
            <>
              <Segmented
                label={t('table.seats')}
                value={seats}
                choices={range(maxSeats + 1)
                  .slice(minSeats)
                  .map((count) => ({
                    value: count,
                    label: count,
                    disabled: count < playersOf(state).length,
                  }))}
                onChange={(count) => onConfigure({ seats: count })}
              />
              <Segmented
                label={t('table.access')}
                value={access}
                choices={[
                  { value: 'public', label: t('table.public') },
                  { value: 'private', label: t('table.private') },
                ]}
                note={t(`table.${access}Note`)}
                onChange={(value) => onConfigure({ private: value === 'private' })}
              />
            </>
          ) : (
            <p>{t(`table.${access}Note`)}</p>
          )}
          <p>{t(`rating.${!unrated || unrated === 'hints' ? 'counts' : unrated}`)}</p>
          <div className={styles.buttons}>
            {televisionHref && (
              <Button size="small" grow href={televisionHref} target="_blank">
                <Glyph name="television" /> {t('table.television')}
              </Button>
            )}
            {onRenew && (
              <Button size="small" grow onClick={() => setRenewing(true)}>
                <Glyph name="again" /> {t('table.renew')}
              </Button>
            )}
          </div>
          {televisionSetUp && <p>{t('table.televisionNote', { address: televisionSetUp })}</p>}
        </div>
      </Section>
      {isRenewing && (
        <Confirmation
          onCancel={() => setRenewing(false)}
          onConfirm={() => {
            setRenewing(false);
            onRenew?.();
          }}
        >
          <p>{t('table.renewQuestion')}</p>
        </Confirmation>
      )}
    </>
  );
}
