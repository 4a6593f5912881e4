import { roman } from '../french';
import { definePhrasebook } from '../phrasebook';
import { cityName } from './france';
import { describeFuel } from './fuel';

export const { say, phrasebook } = definePhrasebook(
  {
    firstRound: '<b>Tour 1</b> : chacun doit acheter une centrale.',
    roundBegins: '<b>Tour {round}</b> : les enchères sont ouvertes.',
    stepBegins: 'L’<b>âge {step}</b> commence : <b>{houses}</b> maisons par ville.',
    step3Drawn: 'La carte <b>Âge III</b> est tirée.',
    plantLeaves: 'La <b>centrale {plant}</b> quitte le marché.',
    gameEnds: 'Un réseau atteint <b>{cities} villes</b> : la partie est finie.',

    opensAuction: 'met la <b>centrale {plant}</b> aux enchères à <b>{amount}</b>',
    raises: 'monte à <b>{amount}</b> sur la <b>centrale {plant}</b>',
    passes: 'passe',
    cannotRaise: 'n’a pas de quoi surenchérir',
    folds: 'n’achète pas de centrale ce tour-ci',
    buysPlant: 'achète la <b>centrale {plant}</b> pour <b>{price} Elektro</b>',
    scraps: 'démantèle la <b>centrale {plant}</b>',
    scrapsAndLoses: 'démantèle la <b>centrale {plant}</b> et perd <b>{fuel}</b>',
    buysFuel: 'achète <b>{fuel}</b> pour <b>{price} Elektro</b>',
    buysNoFuel: 'n’achète aucune ressource',
    builds: 'construit à <b>{city}</b> pour <b>{price} Elektro</b>',
    stopsBuilding: 'a fini de construire',
    reachesEnd: 'atteint <b>{cities} villes</b> : la partie finit après ces constructions',
    powers:
      'alimente <b>{cities, plural, one {# ville} other {# villes}}</b> et gagne <b>{income} Elektro</b>',

    bidOutOfRange: 'La mise doit être comprise entre {lowest} et {highest}.',

    'score.powered': 'Villes alimentées',
    'score.money': 'Elektro',
    'score.connected': 'Villes reliées',
  },
  { step: roman, city: cityName, fuel: describeFuel },
);
