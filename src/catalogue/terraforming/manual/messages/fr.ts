import { compiled } from '../../../language/compiled';

/** The rules of Terraforming. */
export const messages = compiled({
  goal: 'Le but',
  'goal.lead':
    'Vos corporations rendent Mars habitable ensemble, mais <b>seule celle qui a le plus de points gagne</b>.',
  'goal.rating':
    'Chaque cran dont vous montez un paramètre vous donne 1 de <b>niveau de terraformation (NT)</b>. Il part de {rating}, et c’est à la fois votre revenu et la base de votre score.',
  'goal.end':
    'La partie finit quand <b>température, oxygène et océans</b> sont au maximum. Vénus rapporte du NT, mais ne compte pas pour finir.',
  'goal.from': 'Départ',
  'goal.to': 'Maximum',
  opening: 'Le départ',
  'opening.corporation':
    'Gardez <b>une corporation</b>\u00a0: elle donne vos mégacrédits (M€) de départ et un pouvoir.',
  'opening.preludes':
    'Gardez <b>{kept} préludes</b>, joués avant le premier tour. Un prélude injouable est défaussé pour {refund}\u00a0M€.',
  'opening.projects':
    'Achetez <b>les projets</b> que vous voulez parmi ceux reçus, à {price}\u00a0M€ chacun. Ils forment votre main.',
  'opening.caption': 'Une corporation et un prélude.',
  generation: 'Une génération',
  'generation.draft':
    '<b>Recherche</b>, dès la génération 2. Gardez une carte et passez les autres, jusqu’à la dernière. Achetez ensuite celles que vous voulez, à {price}\u00a0M€ chacune.',
  'generation.actions':
    '<b>Actions.</b> On joue à tour de rôle, jusqu’à ce que tout le monde ait passé.',
  'generation.production':
    '<b>Production.</b> L’énergie qui reste devient de la chaleur. Vous recevez toute votre production, et votre NT en M€.',
  'generation.government':
    'Avec l’option <b>Gouvernement mondial</b>, le premier joueur monte alors un paramètre, sans rien y gagner.',
  'generation.caption': 'Un cadre brun est une production\u00a0: elle revient à chaque génération.',
  turn: 'Votre tour',
  'turn.lead':
    'Faites <b>une ou deux actions</b> parmi celles-ci, ou passez pour toute la génération.',
  'turn.card': '<b>Jouer une carte</b>\u00a0: remplissez sa condition, et payez son prix.',
  'turn.action':
    '<b>Utiliser l’action</b> d’une carte bleue ou de votre corporation, une fois chacune par génération.',
  'turn.project': '<b>Payer un projet standard</b>, sans carte.',
  'turn.convert':
    '<b>Planter</b> une forêt pour {plants} plantes, ou <b>chauffer</b> Mars d’un cran pour {heat} chaleurs.',
  'turn.milestone':
    '<b>Prendre un objectif</b> atteint, pour {cost}\u00a0M€. Il n’en sera pris que {limit} en tout.',
  'turn.award':
    '<b>Financer une récompense</b>, pour {costs}\u00a0M€ selon qu’elle est la première, la deuxième ou la dernière.',
  'turn.sell': '<b>Vendre</b> des cartes de votre main, 1 M€ chacune.',
  'turn.price': 'Prix',
  resources: 'Ressources et paiement',
  'resources.lead':
    'Chaque ressource a un <b>stock</b> et une <b>production</b>. Quand vous payez en métal, la monnaie n’est pas rendue.',
  'use.money': 'Paient tout.',
  'use.steel': 'Vaut {steel}\u00a0M€ pour une carte à badge Bâtiment.',
  'use.titanium': 'Vaut {titanium}\u00a0M€ pour une carte à badge Espace.',
  'use.plant': '{plants} font une forêt.',
  'use.energy': 'Sert à certaines cartes, puis devient de la chaleur.',
  'use.heat': '{heat} montent la température d’un cran.',
  effects: 'Lire une carte',
  'effects.layout':
    'Le <b>prix</b> est en haut, la <b>condition</b> à gauche de l’image, les <b>badges</b> à droite et les <b>points</b> en bas. La condition ne compte qu’au moment de jouer.',
  'effects.colours':
    'Une carte <b>verte</b> agit une fois. Une <b>bleue</b> donne une action ou un effet durable. Un <b>événement</b>, rouge, agit une fois, puis ses badges ne comptent plus.',
  'effects.choices':
    'Quand un effet laisse un choix (une cible, une quantité, des cartes à garder), le jeu vous le demande. Cela fait partie de la même action.',
  'effects.attacks':
    'Un <b>cadre rouge</b> vise n’importe quel joueur. Baisser une production est obligatoire, même si seule la vôtre s’y prête.',
  'effects.held':
    'Animaux, microbes et flotteurs <b>restent sur une carte</b>, qui dit ce qu’ils valent.',
  'effects.caption': 'Une carte bleue et un événement.',
  mars: 'Sur Mars',
  'mars.lead':
    'Une tuile vous donne <b>le bonus de sa case</b>, et {bonus}\u00a0M€ par océan voisin. Quelques crans ont aussi leur bonus, pour qui les atteint\u00a0:',
  'mars.bonus': '<b>{scale} à {level}</b>\u00a0: {bonus}.',
  'mars.OCEAN': 'Sur une case bleue. Il donne 1 NT, et n’est à personne.',
  'mars.FOREST': 'À côté d’une de vos tuiles, si possible. Elle monte l’oxygène d’un cran.',
  'mars.CITY':
    'Jamais à côté d’une autre cité. Elle marque pour les forêts voisines, même adverses.',
  'mars.you': 'Vous',
  'mars.caption': 'Cette cité vaut 2 points, et chacune des deux forêts 1 de plus.',
  end: 'La fin',
  'end.when':
    'La génération qui achève Mars va <b>jusqu’à son terme</b>, production comprise. Chacun peut alors planter ses dernières forêts.',
  'end.score': 'Additionnez le tableau et <b>les points de vos cartes</b>. Les M€ départagent.',
  'end.awards':
    'Une récompense n’a pas de deuxième place à deux joueurs, ni après une égalité en tête.',
  'end.solo':
    '<b>En solo</b>, il faut tout achever, Vénus comprise si elle est en jeu, en un nombre fixe de générations.',
  'end.each': 'Pour chaque',
  'end.points': 'Points',
  'end.city': 'Forêt voisine d’une de vos cités',
  'end.milestone': 'Objectif',
  'end.award': 'Récompense, 1er / 2e',
  mistakes: 'Les pièges',
  'mistakes.pass':
    '<b>Passer sans avoir agi</b> vous sort de toute la génération. Après une action, cela finit seulement votre tour.',
  'mistakes.buy':
    '<b>Une carte se paie deux fois</b>\u00a0: pour la garder, puis pour la jouer. N’achetez pas tout.',
  'mistakes.energy': '<b>L’énergie ne se garde pas</b> d’une génération à l’autre.',
  'mistakes.award': '<b>Une récompense va au meilleur à la fin</b>, pas à celui qui l’a financée.',
  'mistakes.maxed':
    '<b>Un paramètre au maximum ne donne plus de NT.</b> Une forêt vaut encore son point.',
  'legend.resources': 'Ressources',
  'legend.square': 'Un jeton carré est une ressource. Un jeton rond est un badge ou un paramètre.',
  'legend.held': 'Ressources sur les cartes',
  'legend.held.text': 'La carte qui les porte dit à quoi elles servent.',
  'held.animal': 'Animal',
  'held.microbe': 'Microbe',
  'held.floater': 'Flotteur',
  'held.science': 'Science',
  'held.fighter': 'Chasseur',
  'held.asteroid': 'Astéroïde',
  'held.preservation': 'Préservation',
  'legend.tags': 'Badges',
  'legend.tags.text':
    'D’autres cartes les exigent ou les comptent. Le point d’interrogation vaut le badge de votre choix pendant vos actions.',
  'legend.parameters': 'Paramètres',
  'legend.signs': 'Signes',
  'sign.rating': 'Niveau de terraformation',
  'means.rating': 'Un point, et 1 M€ par génération.',
  'sign.card': 'Carte',
  'means.card': 'À piocher, ou à défausser après un moins.',
  'sign.production': 'Cadre brun',
  'means.production': 'La production, et non le stock.',
  'sign.attack': 'Cadre rouge',
  'means.attack': 'Concerne aussi les autres joueurs.',
  'sign.arrow': 'Flèche',
  'means.arrow': 'Payez ce qui précède pour obtenir ce qui suit.',
  'sign.per': 'Barre',
  'means.per': 'Pour chaque\u00a0: ici, 1 pour 2.',
  'sign.star': 'Astérisque',
  'means.star': 'La phrase de la carte ajoute une condition.',
  'sign.any': 'Au choix',
  'means.any': 'Une ressource de n’importe quelle sorte.',
  'sign.volcano': 'Volcan',
  'means.volcano': 'Une case ordinaire, que certaines cartes exigent.',
  'sign.noctis': 'Noctis',
  'means.noctis': 'La case réservée à la cité de ce nom.',
  'legend.tiles': 'Tuiles',
  'legend.keys': 'Dans le menu du tour',
  'key.activations': 'Actions des cartes',
  'key.projects': 'Projets standard',
  'key.plant': 'Planter',
  'key.sell': 'Vendre',
  'legend.goals': 'Chaque plateau a les siens\u00a0: une table n’en propose que quelques-uns.',
  'family.green': 'Vertes',
  'family.blue': 'Bleues',
  'family.event': 'Événements',
  'family.corporation': 'Corporations',
  'family.prelude': 'Préludes',
});
