import { gameIcon } from '../../../catalogue/gameIcon';
import { FUELS } from '../../../protocol/megawatt';
import type { LegendGroup } from '../../manual/manual';
import { Icon } from '../../ui/Icon/Icon';
import { Token } from '../../ui/Token/Token';
import { GAVEL } from '../AuctionPanel/Bidders';
import { Coin, FuelToken, Houses, RegionDot } from '../pieces/pieces';
import { PLANT_LOOKS } from '../PlantCard/PlantCard';
import type { Text } from '../text';
import type { Prose } from './text';

export function legendOf(t: Text, p: Prose): LegendGroup[] {
  return [
    {
      title: p('legend.fuels'),
      entries: FUELS.map((fuel) => ({ icon: <FuelToken fuel={fuel} />, name: t(`fuel.${fuel}`) })),
    },
    {
      title: p('legend.plants'),
      text: p('legend.recipe'),
      entries: (['HYBRID', 'GREEN', 'FUSION'] as const).map((kind) => ({
        icon: PLANT_LOOKS[kind].tokens.map((token) => <Token key={token.color} {...token} />),
        name: p('plant', { kind: t(`kind.${kind}`) }),
        text: p(kind === 'HYBRID' ? 'legend.mix' : 'legend.free'),
      })),
    },
    {
      title: p('legend.table'),
      entries: [
        { icon: <Coin />, name: 'Elektro', text: p('legend.money') },
        {
          icon: <Houses count={3} of="powered" />,
          name: p('legend.house'),
          text: p('legend.house.text'),
        },
        {
          icon: <Icon src={gameIcon('power-lightning')} />,
          name: p('legend.powered'),
          text: p('legend.powered.text'),
        },
        { icon: <Icon src={GAVEL} />, name: p('legend.gavel'), text: p('legend.gavel.text') },
        {
          icon: <RegionDot city="lille" />,
          name: p('legend.region'),
          text: p('legend.region.text'),
        },
      ],
    },
  ];
}
