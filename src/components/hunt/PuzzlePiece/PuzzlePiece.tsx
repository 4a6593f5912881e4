import { type ReactElement, useState } from 'react';
import { Notice } from '../../ui/Notice/Notice';
import { HuntPage } from '../HuntPage/HuntPage';

export interface PuzzlePieceProps {
  /** The address of the piece's picture. */
  src: string;
  /** Adds the Retour button. */
  onBack?: () => void;
}

export function PuzzlePiece({ src, onBack }: PuzzlePieceProps): ReactElement {
  const [missing, setMissing] = useState<string>();
  return (
    <HuntPage title="Une pièce du puzzle" onBack={onBack}>
      {missing === src ? (
        <Notice tone="warning">Il n’y a aucune pièce ici pour le moment.</Notice>
      ) : (
        <img src={src} alt="Pièce de puzzle" width="100%" onError={() => setMissing(src)} />
      )}
    </HuntPage>
  );
}
