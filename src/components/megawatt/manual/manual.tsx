import type { ReactElement } from 'react';
import {
  figuresFor,
  HOUSE_COSTS,
  incomeFor,
  STARTING_MONEY,
} from '../../../catalogue/megawatt/figures';
import { LINKS } from '../../../catalogue/megawatt/france';
import { STARTING_MARKET } from '../../../catalogue/megawatt/fuel';
import { stepName } from '../../../catalogue/megawatt/words';
import { COLORS } from '../../../protocol/colors';
import type { MegawattPhase, MegawattState } from '../../../protocol/megawatt';
import { FigureTable } from '../../manual/FigureTable/FigureTable';
import { defineManual } from '../../manual/manual';
import { FranceMap } from '../FranceMap/FranceMap';
import { FuelMarket } from '../FuelMarket/FuelMarket';
import { Elektro, Houses } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { CATALOGUE } from '../text';
import { familiesOf } from './cards';
import { legendOf } from './legend';
import styles from './manual.module.scss';
import { PROSE } from './text';

const PART_OF = {
  AUCTION: 'auction',
  REMOVE_PLANT: 'auction',
  BUY_RESOURCES: 'fuel',
  BUY_HOUSE: 'building',
  CONSUMPTION: 'power',
  GAME_OVER: 'end',
} as const satisfies Record<MegawattPhase | 'GAME_OVER', string>;

const [FROM, TO] = ['lille', 'amiens'];
const LINK_COST =
  LINKS.find(({ from, to }) => [from, to].every((city) => city === FROM || city === TO))?.cost ?? 0;
const [FIRST_HOUSE = 0] = HOUSE_COSTS;
const PLAYER_COUNTS = [2, 3, 4];

const ONE_HOUSE: MegawattState = {
  state: 'BUY_HOUSE',
  networkPlayers: [{ userId: 'reader', username: '', color: COLORS.red }],
  board: {
    round: 1,
    regions: ['northEast'],
    players: [],
    houses: { [FROM]: ['reader'] },
    fuelMarket: STARTING_MARKET,
    pileSize: 0,
    step3Drawn: false,
  },
};

const plants = (prices: number[], width?: number): ReactElement[] =>
  prices.map((price) => <PlantCard key={price} price={price} width={width} />);

export const manual = defineManual({
  key: 'megawatt',
  catalogue: CATALOGUE,
  prose: PROSE,
  partOf: PART_OF,
  write: (t, p) => ({
    parts: {
      goal: {
        title: p('goal'),
        lead: p.rich('goal.lead'),
        points: [
          p.rich('goal.needs', { money: STARTING_MONEY }),
          p.rich('goal.round'),
          p.rich('goal.order'),
        ],
        figure: plants([10, 18]),
        caption: p('goal.caption'),
      },
      auction: {
        title: p('auction'),
        points: [
          p.rich('auction.offer'),
          p.rich('auction.bids'),
          p.rich('auction.one'),
          p.rich('auction.limit', {
            limit: figuresFor(4).plantLimit,
            duel: figuresFor(2).plantLimit,
          }),
        ],
        figure: <div className={styles.market}>{plants([3, 4, 5, 6, 7, 8, 9, 10])}</div>,
        caption: p('auction.caption'),
      },
      fuel: {
        title: p('fuel'),
        points: [p.rich('fuel.order'), p.rich('fuel.storage'), p.rich('fuel.refill')],
        figure: <FuelMarket stock={STARTING_MARKET} />,
        caption: p('fuel.caption'),
      },
      building: {
        title: p('building'),
        points: [
          p.rich('building.first', { house: FIRST_HOUSE }),
          p.rich('building.next'),
          p.rich('building.shared'),
        ],
        figure: <FranceMap state={ONE_HOUSE} className={styles.map} />,
        caption: p('building.caption', {
          house: FIRST_HOUSE,
          link: LINK_COST,
          total: FIRST_HOUSE + LINK_COST,
        }),
      },
      power: {
        title: p('power'),
        points: [
          p.rich('power.run'),
          p.rich('power.income', { least: incomeFor(0) }),
          p.rich('power.market'),
        ],
        figure: (
          <FigureTable
            head={[p('legend.powered'), p('power.earns')]}
            rows={[0, 1, 2, 5, 10, 15].map((count) => [
              <Houses key="cities" count={count} of="powered" />,
              <Elektro key="income" amount={incomeFor(count)} />,
            ])}
          />
        ),
      },
      steps: {
        title: p('steps'),
        points: [
          p.rich('steps.second', {
            cities: figuresFor(4).step2Cities,
            duel: figuresFor(2).step2Cities,
          }),
          p.rich('steps.third'),
          p.rich('steps.small'),
        ],
        figure: (
          <FigureTable
            head={[p('steps.from'), p('steps.houses'), p('steps.price')]}
            rows={HOUSE_COSTS.map((cost, index) => [
              stepName(t, index + 1),
              index + 1,
              <Elektro key="cost" amount={cost} />,
            ])}
          />
        ),
      },
      end: {
        title: p('end'),
        points: [p.rich('end.when'), p.rich('end.winner')],
        figure: (
          <FigureTable
            head={[p('end.players'), p('end.cities')]}
            rows={PLAYER_COUNTS.map((players) => [
              players,
              <Houses key="cities" count={figuresFor(players).endCities} of="built" />,
            ])}
          />
        ),
      },
      mistakes: {
        title: p('mistakes'),
        points: [
          p.rich('mistakes.cash'),
          p.rich('mistakes.lead'),
          p.rich('mistakes.end'),
          p.rich('mistakes.whole'),
        ],
      },
    },
    legend: legendOf(t, p),
    families: familiesOf(t, p),
  }),
});
