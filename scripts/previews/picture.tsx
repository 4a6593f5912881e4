import { createRoot } from 'react-dom/client';
import { GameArt } from '../../src/components/frame/GameArt/GameArt';

createRoot(document.body).render(
  <GameArt gamekey={location.search.slice(1)} ratio={innerWidth / innerHeight} />,
);
