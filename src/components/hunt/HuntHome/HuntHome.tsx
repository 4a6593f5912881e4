import { type ReactElement, useState } from 'react';
import { huntProgress, type HuntUser } from '../../../protocol/hunt';
import { Button } from '../../ui/Button/Button';
import { Field } from '../../ui/Field/Field';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Notice } from '../../ui/Notice/Notice';
import { HuntPage } from '../HuntPage/HuntPage';
import { HuntProgress } from '../HuntProgress/HuntProgress';
import { LayeredPicture } from '../LayeredPicture/LayeredPicture';
import { LevelList } from '../LevelList/LevelList';
import { UnsavedPuzzle, type UnsavedPuzzleProps } from '../UnsavedPuzzle/UnsavedPuzzle';
import styles from './HuntHome.module.scss';

export interface HuntHomeProps {
  /** The guest, with addresses that are ready to load. */
  user: HuntUser;
  /** What became of the last answer. */
  message?: { tone: 'success' | 'error'; text: string };
  /** An answer to send again. It fills the box, and leaves it when withdrawn, unless the guest has typed since. */
  unsent?: string;
  /** Puzzles that are solved, and not credited yet. */
  unsaved?: readonly UnsavedPuzzleProps[];
  /** Flips the picture. */
  isMirrored?: boolean;
  /** An answer or a keyword. The box is cleared, and filled again if this resolves to false. */
  onAnswer: (text: string) => Promise<boolean>;
  /** Called by the button that shows what the player has found so far. */
  onOpenClues: () => void;
  /** Called by the button that signs the player out of the hunt. */
  onLogout: () => void;
}

export function HuntHome({
  user,
  message,
  unsent = '',
  unsaved,
  isMirrored,
  onAnswer,
  onOpenClues,
  onLogout,
}: HuntHomeProps): ReactElement {
  const [text, setText] = useState(unsent);
  const [offered, setOffered] = useState(unsent);
  if (offered !== unsent) {
    setOffered(unsent);
    if (text === '' || text === offered) setText(unsent);
  }
  const { media } = user;
  async function send(): Promise<void> {
    if (text.trim() === '') return;
    setText('');
    if (!(await onAnswer(text))) setText((typedSince) => typedSince || text);
  }
  const link = (label: string, href: string | undefined): ReactElement | null =>
    href ? (
      <Button variant="paper" grow href={href} {...{ target: '_blank', rel: 'noreferrer' }}>
        <Glyph name="play" /> {label}
      </Button>
    ) : null;

  return (
    <HuntPage
      isWide
      title={media?.title ?? 'Les énigmes'}
      kicker={`Anniversaire · ${user.username}`}
    >
      <div className={styles.halves}>
        <div>
          <HuntProgress user={user} />
          <form
            className={styles.answer}
            onSubmit={(event) => {
              event.preventDefault();
              void send();
            }}
          >
            <Field
              required
              label="Votre réponse"
              autoComplete="off"
              maxLength={200}
              value={text}
              onChange={setText}
            />
            <Button type="submit" variant="primary">
              Envoyer
            </Button>
            {message && (
              <Notice tone={message.tone} className={styles.message}>
                {message.text}
              </Notice>
            )}
          </form>
          {unsaved?.map((props) => (
            <UnsavedPuzzle key={props.puzzle} {...props} />
          ))}
          {huntProgress(user) === 100 && (
            <p className={styles.hint}>
              Bravo, vous avez tout trouvé ! Écrivez «&nbsp;classement&nbsp;» pour voir votre rang.
            </p>
          )}
          {media?.hints.map((hint, at) => (
            <p key={at} className={styles.hint}>
              {hint}
            </p>
          ))}
          <LevelList user={user} />
        </div>
        <div>
          {media && (
            <LayeredPicture
              layers={media.layers}
              label="L’image de vos réponses"
              isMirrored={isMirrored}
            />
          )}
          <div className={styles.buttons}>
            {link('Bande-annonce', media?.trailer)}
            {user.video && link('Vidéo', media?.video)}
            {user.livre && (
              <Button variant="paper" grow onClick={onOpenClues}>
                <Glyph name="search" /> Nouvel indice
              </Button>
            )}
          </div>
        </div>
      </div>
      <button type="button" className={styles.logout} onClick={onLogout}>
        Changer d’invité
      </button>
    </HuntPage>
  );
}
