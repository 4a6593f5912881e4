import type { ReactElement } from 'react';
import { bestOutput } from '../../../catalogue/megawatt/fuel';
import type { MegawattAction } from '../../../protocol/megawatt';
import { myPosition } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { MainButton } from '../../wide/TableLayout/MainButton';
import { endingWith } from '../ending';
import { Elektro } from '../pieces/pieces';
import { type Text, useText } from '../text';
import { type TableText, useTableText } from './text';
import type { AreaProps, Play } from './usePlay';

export function promptOf(
  t: Text,
  words: TableText,
  play: Play,
): { prompt?: string; note?: string } {
  const { view, auction, scrap, fuel, build, power } = play;
  const me = myPosition(view);
  if (auction && !auction.range) return { prompt: t('auction.noBid') };
  if (auction?.isRunning) return { prompt: words('prompt.raise', { plant: auction.plant ?? '' }) };
  if (auction) return { prompt: words('prompt.open') };
  if (scrap) return { prompt: t('scrap.choose') };
  if (fuel) return { prompt: words('prompt.fuel') };
  if (power) return { prompt: words('prompt.power') };
  if (!build || !me) return {};
  const canBuild = build.offers.size > 0;
  return {
    prompt: canBuild ? t('build.title') : t('build.none'),
    note:
      endingWith(t, view, canBuild ? 1 : 0)?.warning ??
      words('note.build', { cities: me.cities.length, output: bestOutput(me.plants, me.fuel) }),
  };
}

export function Buttons({ play }: AreaProps): ReactElement {
  const t = useText();
  const words = useTableText();
  const { auction, scrap, fuel, build, power, onChoose } = play;
  const other = (action: MegawattAction | undefined, label: string): ReactElement | undefined =>
    action && (
      <Button size="small" data-control={action.offerId} onClick={() => onChoose(action)}>
        {label}
      </Button>
    );
  return (
    <>
      {other(auction?.pass?.action, t('auction.pass'))}
      {other(auction?.fold?.action, t('auction.fold'))}
      {auction?.range && (
        <MainButton action={auction.range.actionFor(auction.amount)} onChoose={onChoose}>
          {t(auction.isRunning ? 'auction.raise' : 'auction.open', { amount: auction.amount })}
        </MainButton>
      )}
      {scrap?.picked && (
        <MainButton action={scrap.picked.action} onChoose={onChoose}>
          {t('scrap.scrap')}
        </MainButton>
      )}
      {fuel && (
        <MainButton action={fuel.purchase.action} onChoose={onChoose}>
          {fuel.purchase.price === 0 ? (
            words('buyNothing')
          ) : (
            <>
              {t('buy.buy')} · <Elektro amount={fuel.purchase.price} />
            </>
          )}
        </MainButton>
      )}
      {build?.offers.size === 0 ? (
        <MainButton action={build.stop} onChoose={onChoose}>
          {words('finish')}
        </MainButton>
      ) : (
        other(build?.stop, words('finish'))
      )}
      {build?.picked && (
        <MainButton action={build.picked.action} onChoose={onChoose}>
          {t('build.build')} · <Elektro amount={build.picked.price} />
        </MainButton>
      )}
      {power && (
        <MainButton action={power.powering.action} onChoose={onChoose}>
          {t('power.produce', { output: power.powering.output })}
        </MainButton>
      )}
    </>
  );
}
