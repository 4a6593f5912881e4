import { compiled } from '../../../language/compiled';

/** The rules of Megawatt. */
export const messages = compiled({
  goal: 'Le but',
  'goal.lead':
    'Vous dirigez une compagnie d’électricité. <b>Celui qui peut alimenter le plus de villes à la fin gagne.</b>',
  'goal.needs':
    'Il faut trois choses, payées de la même bourse\u00a0: <b>des centrales, du combustible et des villes</b>. Vous partez avec {money} Elektro.',
  'goal.round':
    'Chaque tour a <b>quatre phases</b>\u00a0: enchères, combustible, construction, revenus.',
  'goal.order':
    '<b>Le meneur</b> est celui qui a le plus de villes, puis la plus grosse centrale. Il ouvre les enchères, mais achète et construit en dernier. Le premier ordre est tiré au sort.',
  'goal.caption': 'La centrale 10 brûle 2 charbons pour alimenter 2 villes. La 18 ne brûle rien.',
  auction: '1. Les enchères',
  'auction.offer':
    'En commençant par le meneur, <b>mettez une centrale aux enchères</b>, à son numéro au moins, ou renoncez à acheter ce tour-ci.',
  'auction.bids':
    'Chacun surenchérit ou quitte cette enchère. Le dernier en lice paie, et une nouvelle centrale rejoint le marché.',
  'auction.one':
    'On achète <b>une centrale par tour au plus</b>. Au premier tour, c’est obligatoire.',
  'auction.limit':
    'Vous gardez <b>{limit} centrales</b> ({duel} à deux joueurs). Au-delà, démolissez-en une ancienne\u00a0: le combustible qui ne tient plus est perdu.',
  'auction.caption': 'Les quatre plus petites sont en vente. Les autres attendent.',
  fuel: '2. Le combustible',
  'fuel.order':
    '<b>Le dernier achète en premier.</b> Les jetons les moins chers partent d’abord\u00a0: chaque achat fait monter le prix.',
  'fuel.storage':
    'Une centrale stocke <b>le double de ce qu’elle brûle</b>, et seulement son combustible. Une hybride mêle charbon et pétrole.',
  'fuel.refill': 'Quelques jetons reviennent au marché à la fin de chaque tour.',
  'fuel.caption': 'Le marché au départ. La case entourée donne le prix du prochain jeton.',
  building: '3. La construction',
  'building.first':
    'Le dernier commence encore. Votre <b>première ville</b> est où vous voulez dans les régions en jeu, pour {house} Elektro.',
  'building.next':
    'Chaque autre coûte <b>la maison, plus les liaisons</b> les moins chères depuis votre réseau. Construisez-en autant que vous pouvez payer.',
  'building.shared':
    'Vous pouvez traverser une ville sans y construire. Vous n’avez jamais deux maisons dans la même.',
  'building.caption': 'Depuis Lille, Amiens coûte {house} + {link} = {total} Elektro.',
  power: '4. Les revenus',
  'power.run':
    'Tous en même temps, <b>choisissez les centrales à faire tourner</b>. Elles brûlent leur combustible.',
  'power.income':
    'Vous êtes payé pour <b>les villes de votre réseau que vous alimentez</b>. Même sans aucune, vous touchez {least} Elektro.',
  'power.market':
    'Puis la plus grosse centrale du marché passe sous la pioche. À l’âge III, c’est la plus petite qui disparaît.',
  'power.earns': 'Revenu',
  steps: 'Les trois âges',
  'steps.second':
    '<b>L’âge II</b> commence après la construction où un réseau atteint {cities} villes ({duel} à deux joueurs). Chaque ville s’ouvre à un deuxième joueur.',
  'steps.third':
    '<b>L’âge III</b> commence après la phase où sa carte sort de la pioche. Chaque ville s’ouvre à un troisième, et tout le marché des centrales est en vente.',
  'steps.small':
    'Une centrale quitte le marché dès que son numéro ne dépasse plus la taille du plus grand réseau.',
  'steps.from': 'Période',
  'steps.houses': 'Maisons par ville',
  'steps.price': 'Prix de la dernière',
  end: 'La fin',
  'end.when':
    'La partie s’arrête <b>après la construction</b> où un réseau atteint la taille du tableau. Il n’y a plus de revenus.',
  'end.winner':
    'Le gagnant est celui qui <b>alimente le plus de ses villes</b> avec le combustible qu’il a. L’argent départage, puis le nombre de villes.',
  'end.players': 'Joueurs',
  'end.cities': 'Villes pour finir',
  mistakes: 'Les pièges',
  'mistakes.cash':
    '<b>Tout miser sur une centrale.</b> Il reste le combustible et les villes à payer avant le moindre revenu.',
  'mistakes.lead':
    '<b>Mener trop tôt.</b> Le meneur paie son combustible plus cher et choisit ses villes en dernier.',
  'mistakes.end':
    '<b>Finir sans pouvoir alimenter.</b> Le plus grand réseau ne gagne pas s’il reste dans le noir.',
  'mistakes.whole':
    '<b>Une centrale ne tourne pas à moitié.</b> Elle brûle tout son dû, même pour une seule ville.',
  'legend.fuels': 'Les combustibles',
  'legend.plants': 'Sur une centrale',
  'legend.recipe':
    'Son numéro est sa mise minimale. En bas\u00a0: ce qu’elle brûle, une flèche, et les villes qu’elle alimente.',
  'legend.mix': 'Brûle du charbon, du pétrole ou un mélange.',
  'legend.free': 'Ne brûle rien.',
  'legend.table': 'Sur la table',
  'legend.money': 'La monnaie du jeu.',
  'legend.house': 'Villes',
  'legend.house.text': 'Celles d’un réseau, ou celles qu’une centrale alimente.',
  'legend.powered': 'Villes alimentées',
  'legend.powered.text': 'Le score d’un joueur si la partie finissait là.',
  'legend.gavel': 'Meilleure offre',
  'legend.gavel.text': 'Ce joueur mène l’enchère.',
  'legend.region': 'Région',
  'legend.region.text': 'La couleur de la région d’une ville, sur la carte.',
  plant: 'Centrale {kind}',
  'plant.unused': 'écartée sur la carte de France',
  'plant.free': 'Alimente {houses, plural, one {# ville} other {# villes}} sans rien brûler.',
  'plant.burning': 'Brûle {fuel} pour alimenter {houses, plural, one {# ville} other {# villes}}.',
  'family.HYBRID': 'Hybrides',
  'family.GREEN': 'Sans combustible',
});
