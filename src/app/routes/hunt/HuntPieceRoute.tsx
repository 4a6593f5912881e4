import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { PuzzlePiece } from '../../../components/hunt/PuzzlePiece/PuzzlePiece';
import { HUNT_PATH } from '../../../protocol/hunt';
import { HUNT_PAGE } from '../../hunt/calls';
import { huntAddress, huntAsset } from '../../hunt/media';
import { usePageTitle } from '../../usePageTitle';

export default function HuntPieceRoute({ piece }: { piece: 1 | 2 }): ReactElement {
  const navigate = useNavigate();
  usePageTitle('Puzzle');
  const picture = {
    src: huntAddress(`${HUNT_PATH}/pieces/${piece}`),
    fallbackSrc: huntAsset(`piece/${piece}.png`),
  };
  // The second piece is a public page of the portal, and must not lead a passer-by to the hunt.
  if (piece === 2) return <PuzzlePiece {...picture} />;
  return (
    <main>
      <PuzzlePiece {...picture} onBack={() => void navigate(HUNT_PAGE)} />
    </main>
  );
}
