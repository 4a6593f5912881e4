import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  'error.InvalidCredentials': 'Identifiants invalides',
  'error.EmailAddressAlreadyTaken': 'Cette adresse e-mail est déjà prise',
  'error.InvalidEmail': 'E-mail invalide',
  'error.UsernameAlreadyTaken': 'Ce pseudo est déjà pris',
  'error.UserNotFound': 'Aucun compte n’est lié à cet e-mail',
  'error.InvalidUsername': 'Un pseudo a de 1 à 32 caractères visibles, et pas de @',
  'error.ReservedUsername': 'Ce pseudo est réservé aux bots, aux télés ou aux comptes supprimés',
  'error.InvalidToken': 'Ce lien a expiré ou a déjà servi.',
  'error.LinkSpentUnseen':
    'Ce lien n’est plus valable. Votre dernier essai a sans doute abouti : connectez-vous avec votre nouveau mot de passe.',
  'error.MailUnavailable':
    'L’envoi d’e-mails est indisponible sur ce serveur. Adressez-vous à son administrateur.',
  'error.WrongPassword': 'Ce n’est pas votre mot de passe actuel.',
  'error.SameEmail': 'C’est déjà votre adresse.',
  'error.LastAdmin': 'Vous êtes le seul admin. Le site en a besoin d’un autre avant votre départ.',
  'error.InvalidRequest': 'L’un des champs est trop long.',
  'error.TableNotFound': 'Aucune table n’a ce code.',
  'error.InvitationNotFound':
    'Aucune table n’a ce lien ou ce code. Vérifiez-le auprès de votre hôte.',
  'error.InvitationRenewed': 'L’hôte a remplacé cette invitation. Demandez-lui la nouvelle.',
  'error.InvitationSpent':
    'Cette invitation a servi\u00a0: la partie est finie, ou la table a été fermée.',
  'error.TableFull': 'Toutes les places sont prises. L’hôte peut en libérer une, ou en ajouter.',
  'error.AlreadyStarted': 'La partie a déjà commencé.',
  'error.NameTaken': 'Quelqu’un porte déjà ce nom à cette table.',
  'error.GuestsOff': 'Sur ce site, il faut un compte autorisé à jouer pour s’asseoir.',
  'error.Removed': 'L’hôte vous a retiré de cette table.',
  'error.TooManyTables': 'Ce compte a trop de tables ouvertes.',
  'error.TooManySlowTables':
    'Vous avez déjà 20 parties sur plusieurs jours. Finissez-en une, ou quittez-la.',
  'error.AlreadyInGame': 'Vous êtes déjà dans une partie',
});
