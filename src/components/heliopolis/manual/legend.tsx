import type { Errand } from '../../../catalogue/heliopolis/cards';
import { errandText } from '../../../catalogue/heliopolis/cardText';
import { FAVOURS } from '../../../catalogue/heliopolis/figures';
import { GOODS } from '../../../catalogue/heliopolis/goods';
import { describeGoods } from '../../../catalogue/heliopolis/words';
import { CASE_TYPES, type CaseType, type God } from '../../../protocol/heliopolis';
import type { LegendEntry, LegendGroup } from '../../manual/manual';
import { Token } from '../../ui/Token/Token';
import { ERRAND_LOOKS } from '../HeliopolisCard/art';
import { CaseToken, GodToken, GoodToken } from '../pieces/pieces';
import { caseRules } from '../RulesTab/rulesText';
import type { Text } from '../text';
import type { Prose } from './text';

export function squares(t: Text, p: Prose, types: readonly CaseType[]): LegendEntry[] {
  const rules = caseRules(t);
  return types.map((type) => ({
    icon: <CaseToken type={type} />,
    name: p('square', { name: t(`case.${type}`) }),
    text: rules[type],
  }));
}

export function legendOf(t: Text, p: Prose): LegendGroup[] {
  return [
    {
      title: p('legend.goods'),
      entries: GOODS.map((good) => ({
        icon: <GoodToken good={good} />,
        name: t(`good.${good}`),
        text: p(`good.${good}`),
      })),
    },
    { title: t('rules.squares'), text: p('legend.squares'), entries: squares(t, p, CASE_TYPES) },
    {
      title: p('legend.gods'),
      text: p('legend.symbols'),
      entries: (Object.keys(FAVOURS) as God[]).map((god) => ({
        icon: <GodToken god={god} />,
        name: t(`god.${god}`),
        text: p('legend.favour', { goods: describeGoods(t, FAVOURS[god]) }),
      })),
    },
    {
      title: p('legend.errands'),
      entries: (Object.keys(ERRAND_LOOKS) as Errand[]).map((errand) => ({
        icon: <Token {...ERRAND_LOOKS[errand]} />,
        name: t(`verb.${errand}`),
        text: errandText(t, errand),
      })),
    },
  ];
}
