import { compiled } from '../../../language/compiled';

/** What the guide says at each step of the guided game. The figures are those of its recording. */
export const messages = compiled({
  goal: 'Rendez Mars habitable\u00a0: montez la <b>température</b> et l’<b>oxygène</b>, et posez des <b>océans</b>. Tout le monde y travaille, mais seul celui qui a le plus de points gagne.',
  corporation:
    'Votre <b>corporation</b> donne votre argent de départ, en mégacrédits (M€), et un talent. Celui d’Ecoline\u00a0: les plantes.',
  buy: 'Garder une carte coûte <b>3\u00a0M€</b>, et il faudra encore payer pour la jouer. N’en prenez que la moitié.',
  resources:
    'Voici vos six ressources. Le grand nombre est votre <b>stock</b>. Le brun est votre <b>production</b>, reçue à chaque manche, ou «\u00a0génération\u00a0».',
  blueCard:
    'À votre tour, faites <b>une ou deux actions</b>. La plus courante\u00a0: jouer une carte. Une <b>bleue</b> reste en jeu, et resservira.',
  event:
    'Deuxième action. Une carte <b>rouge</b> agit une seule fois\u00a0: celle-ci donne 3 plantes et un océan.',
  ocean:
    'Un océan va sur une case bleue. Vous gagnez le <b>bonus dessiné sur la case</b>\u00a0: ici, deux cartes.',
  rating:
    'Un océan ou un cran donne 1\u00a0<b>NT</b> (niveau de terraformation)\u00a0: un point, et 1\u00a0M€ par génération. Bot vert en a pris 2 en chauffant Mars.',
  activate:
    'L’action d’une carte bleue sert <b>une fois par génération</b>. Pour 1\u00a0M€, la vôtre révèle une carte\u00a0: un microbe vaudrait 3 points.',
  endTurn:
    'Pas de microbe, et presque plus d’argent. Passer <b>après une action</b> ne fait que finir votre tour.',
  pass: 'Passer <b>sans avoir agi</b> vous arrête pour toute la génération, comme Bot vert vient de le faire.',
  production:
    'Tout le monde a passé\u00a0: c’est la <b>production</b>. Vous touchez 21\u00a0M€ pour votre NT, puis tous vos nombres bruns.',
  draft:
    'Chaque génération apporte des cartes. <b>Mettez-en une de côté</b> et passez les autres. À la quatrième, vous achetez celles qui vous plaisent.',
  plant: 'Vous avez 9 plantes. Une <b>forêt</b> en coûte 8, mais 7 seulement pour Ecoline.',
  greenery:
    'Une forêt vaut <b>1 point</b> et monte l’oxygène, donc votre NT. Cette case vous donne aussi de l’acier.',
  board:
    'Voilà votre forêt sur Mars, avec les deux tuiles de Bot vert. Le <b>plateau</b> se consulte à tout moment, même quand les autres jouent.',
  pay: 'Vous jouez une usine à 11\u00a0M€. L’<b>acier</b> paie les bâtiments, à 2\u00a0M€ l’unité. Le <b>titane</b> paie l’espace, à 3\u00a0M€.',
  heat: 'Génération 4. Votre usine a produit de la chaleur\u00a0: <b>8 chaleurs</b> montent la température d’un cran, pour 1\u00a0NT.',
  milestone:
    'Génération 6\u00a0: vous avez trois forêts\u00a0! Un <b>objectif</b> coûte 8\u00a0M€ et vaut <b>5 points</b>. Seuls trois seront pris\u00a0: faites vite.',
  award:
    'Une <b>récompense</b> est un pari\u00a0: 5 points au meilleur à la fin, 2 au deuxième, peu importe qui l’a payée.',
  project:
    'Génération 9, la dernière\u00a0: Mars est habitable. Sans bonne carte, un <b>projet standard</b> est toujours là, un peu plus cher.',
  city: 'Une <b>cité</b> vaut 1 point par forêt voisine, même adverse. Elle ne touche jamais une autre cité.',
  sell: 'Une carte restée en main ne vaut aucun point. <b>Vendez-la</b> 1\u00a0M€\u00a0: l’argent départage les ex æquo.',
  score:
    'On additionne <b>NT, objectifs, récompenses, forêts, cités et cartes</b>. Bot vert a plus de NT, mais vos cartes et vos forêts l’emportent\u00a0!',
  farewell:
    'Au début, misez sur la <b>production</b>\u00a0; à la fin, sur les <b>points</b>. D’autres tables ajoutent Vénus, et des préludes\u00a0: deux cartes offertes au départ.',
});
