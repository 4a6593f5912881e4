import type { ReactElement } from 'react';
import { faceOf, type Place, placeOf } from '../../../../catalogue/sevenWonders/city';
import { describeEffect, describeStage } from '../../../../catalogue/sevenWonders/describe';
import { categoriesOf, scoreOf, totalScore } from '../../../../catalogue/sevenWonders/score';
import { wonderName } from '../../../../catalogue/sevenWonders/words';
import type { City, SevenWondersState } from '../../../../protocol/sevenWonders';
import { Points, Score, type ScoreProps } from '../../../wide/Seat/Points';
import { useText } from '../../text';
import type { WondersViewProps } from '../../view';
import { type TableText, useTableText } from '../text';

function breakdownOf(
  words: TableText,
  place: Place,
  { board }: SevenWondersState,
): ScoreProps & { total: number } {
  const score = scoreOf(place);
  return {
    total: totalScore(score),
    lines: categoriesOf(!board?.withoutLeaders).map((name) => ({
      label: words(`score.${name}`),
      value: score[name],
    })),
    note: words('score.note'),
  };
}

export function CityPoints({
  state,
  place,
}: {
  state: SevenWondersState;
  place: Place;
}): ReactElement {
  return <Points {...breakdownOf(useTableText(), place, state)} />;
}

/** A wonder in words, stage by stage. */
export function WonderText({ city }: { city: City }): ReactElement {
  const t = useText();
  const { wonder, face } = city;
  const { effect, stages } = faceOf(city);
  return (
    <>
      <b>
        {wonderName(t, wonder)} · {face ? t('face', { face }) : t('wonders.noFace')}
      </b>
      {face && <p>{describeEffect(t, effect)}</p>}
      {face &&
        stages.map((stage, index) => (
          <p key={index}>
            {t(index < city.stages ? 'stage.builtLabel' : 'stage.label', {
              number: index + 1,
              text: describeStage(t, stage),
            })}
          </p>
        ))}
    </>
  );
}

/** The wonder and the points of the player `userId`. */
export function CityExplanation({ state, userId }: WondersViewProps): ReactElement | null {
  const t = useText();
  const words = useTableText();
  const cities = state.board?.cities ?? [];
  const seat = cities.findIndex((city) => city.userId === userId);
  if (seat < 0) return null;
  const place = placeOf(cities, seat);
  const { lines, total } = breakdownOf(words, place, state);
  return (
    <>
      <b>
        {wonderName(t, place.city.wonder)} · {t('points', { count: total })}
      </b>
      <Score lines={lines} />
    </>
  );
}
