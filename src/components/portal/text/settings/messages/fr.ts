import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  title: 'Mon compte',
  cancel: 'Annuler',
  guest: 'Vous jouez en invité, sans adresse ni mot de passe.',

  'password.title': 'Mot de passe',
  'password.help': 'Le changer déconnecte vos autres appareils.',
  'password.open': 'Changer de mot de passe',
  'password.current': 'Mot de passe actuel',
  'password.new': 'Nouveau mot de passe',
  'password.repeat': 'Répétez le nouveau mot de passe',
  'password.submit': 'Enregistrer',
  'password.done': 'Votre mot de passe est changé. Vos autres appareils sont déconnectés.',

  'email.title': 'Adresse e-mail',
  'email.open': 'Changer d’adresse',
  'email.new': 'Nouvelle adresse',
  'email.submit': 'Envoyer le lien',
  'email.pending':
    'Un lien part vers <b><bdi>{email}</bdi></b>. Ouvrez-le dans les 48 heures : d’ici là, votre adresse ne change pas.',
  'email.withdraw': 'Annuler la demande',
  'email.withoutMail':
    'Ce serveur n’envoie pas d’e-mail, et ne peut donc pas confirmer une autre adresse. Celle-ci ne sert qu’à vous connecter, comme votre pseudo.',
  'email.confirmation': 'Nouvelle adresse',
  'email.confirming': 'Un instant…',
  'email.confirmed': 'L’adresse de votre compte est maintenant <b><bdi>{email}</bdi></b>.',
  'email.check': 'Votre compte indique l’adresse en vigueur, et peut envoyer un autre lien.',

  'sessions.title': 'Appareils connectés',
  'sessions.device': '{browser} sur {system}',
  'sessions.unknown': 'Appareil inconnu',
  'sessions.current': 'Cet appareil',
  'sessions.active': 'Actif en ce moment',
  'sessions.used': 'Utilisé {when}',
  'sessions.unused': 'Dernière utilisation inconnue',
  'sessions.since': 'Connecté {when}',
  'sessions.end': 'Déconnecter',
  'sessions.endOne': 'Déconnecter {device}',
  'sessions.endOthers': 'Déconnecter tous les autres',
  'sessions.alone': 'Aucun autre appareil n’est connecté.',

  'export.title': 'Vos données',
  'export.help':
    'Un fichier JSON avec tout ce que ce site garde sur vous : profil, réglages, parties, classements et messages.',
  'export.submit': 'Télécharger mes données',
  'export.pending': 'Le fichier se prépare…',
  'export.done': 'Le fichier est prêt : voyez vos téléchargements.',

  'deletion.title': 'Suppression du compte',
  'deletion.help':
    'Votre profil, vos classements et vos messages sont effacés. Un bot finit vos parties en cours. Vos coups restent dans l’historique des autres, sans votre nom.',
  'deletion.open': 'Supprimer mon compte',
  'deletion.submit': 'Supprimer définitivement',
  'deletion.question': 'Supprimer le compte de <b><bdi>{name}</bdi></b> ? C’est définitif.',
  'deletion.pending': 'Suppression en cours…',
  'deleted.title': 'Compte supprimé',
  'deleted.help':
    'Votre compte est effacé, et tous vos appareils sont déconnectés. Merci d’avoir joué.',
});
