import type { ReactElement, ReactNode } from 'react';
import { CARDS } from '../../../catalogue/sevenWonders/cards';
import { faceOf } from '../../../catalogue/sevenWonders/city';
import { describeStage } from '../../../catalogue/sevenWonders/describe';
import { cardName, wonderName } from '../../../catalogue/sevenWonders/words';
import type { LogEntry } from '../../../protocol/state';
import { TableJournal } from '../../wide/TableJournal/TableJournal';
import { GameCard } from '../GameCard/GameCard';
import { useText } from '../text';
import { cityOf, type WondersViewProps } from '../view';
import { CityExplanation, WonderText } from './City/explanations';

export function Journal(props: WondersViewProps & { className?: string }): ReactElement {
  const t = useText();
  const { state } = props;
  const cardsByName = new Map(CARDS.map(({ id }) => [cardName(t, id), id]));

  function explainName(text: string, { phrase, userId = '' }: LogEntry): ReactNode {
    const card = cardsByName.get(text);
    if (card) return <GameCard id={card} />;
    const city = cityOf({ state, userId });
    if (!city) return undefined;
    if (text === wonderName(t, city.wonder)) return <WonderText city={city} />;
    const stage = faceOf(city).stages[Number(phrase?.args?.stage) - 1];
    return stage && describeStage(t, stage);
  }

  return (
    <TableJournal
      {...props}
      explainName={explainName}
      explainPlayer={(userId) => <CityExplanation state={state} userId={userId} />}
    />
  );
}
