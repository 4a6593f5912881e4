import type { GameKey } from '../../../protocol/games';
import { useWordedOptions } from '../../options/text';
import type { ManualPart } from '../manual';
import { useManualText } from '../text';

/** What a host may change, in the words of the waiting room. */
export function useOptionsPart(gamekey: GameKey): ManualPart | undefined {
  const t = useManualText();
  const { schema, nameOf, about } = useWordedOptions(gamekey);
  const points = Object.entries(schema).map(([name, option]) =>
    'choices' in option ? (
      <>
        <b>{nameOf(name)}</b>
        {option.choices.map((choice) => (
          <p key={choice}>
            {t(choice === option.default ? 'choice.usual' : 'choice', {
              name: nameOf(name, choice),
              about: about(name, choice),
            })}
          </p>
        ))}
      </>
    ) : (
      t.rich(option.default ? 'switch.on' : 'switch.off', {
        name: nameOf(name),
        about: about(name),
      })
    ),
  );
  if (points.length === 0) return undefined;
  return { title: t('options'), lead: t('options.lead'), points };
}
