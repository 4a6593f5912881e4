import { gameIcon } from '../../catalogue/gameIcon';
import type { CardProps } from '../ui/Card/Card';
import { Scene } from '../ui/Scene/Scene';
import { Token } from '../ui/Token/Token';

/** Written for the stories of the pieces that hold cards. */
export const MARS_CARD: CardProps = {
  title: 'Domed City',
  color: '#256B3A',
  type: 'Project',
  cost: <Token color="#FFD34E">24</Token>,
  requirement: 'O₂ max. 7%',
  tags: <Token round color="#D9DDE8" icon={gameIcon('modern-city')} />,
  picture: <Scene sky="ember" seed="dome" terrain="mesas" subject={gameIcon('habitat-dome')} />,
  effect: (
    <>
      +3 <Token color="#CFA0FF" icon={gameIcon('electric')} />
    </>
  ),
  text: 'Place a city and adjust your production.',
  points: 1,
};

export const ANCIENT_CARD: CardProps = {
  title: 'Aqueduct',
  frame: 'gold',
  color: '#1F56A0',
  type: 'Civilian structure',
  ribbon: <Token round color="#CFCFD6" icon={gameIcon('stone-block')} />,
  picture: <Scene sky="azure" seed="aqueduc" subject={gameIcon('aqueduct')} />,
  effect: '+5 points',
  text: 'Free if you have built the Baths.',
  points: 5,
};
