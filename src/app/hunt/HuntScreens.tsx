import { type ReactElement, useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import useSWR from 'swr';
import { ClueViewer } from '../../components/hunt/ClueViewer/ClueViewer';
import { Einstein } from '../../components/hunt/Einstein/Einstein';
import { HuntHome, type HuntHomeProps } from '../../components/hunt/HuntHome/HuntHome';
import { HuntRanking } from '../../components/hunt/HuntRanking/HuntRanking';
import { Taquin } from '../../components/hunt/Taquin/Taquin';
import {
  type EinsteinAnswer,
  type HuntInputAnswer,
  type HuntPuzzle,
  type HuntRankingAnswer,
  type HuntUser,
  keywordOf,
} from '../../protocol/hunt';
import { Pending } from '../routes/Pending';
import { callHunt, failureText, HUNT_PAGE, huntAddress, isRefusal } from './calls';
import type { Guest } from './useGuest';

const CORRECT_MS = 2000;

type Screen = HuntPuzzle | 'classement' | 'clues';

interface HuntScreensProps extends Guest {
  onUser: (user: HuntUser) => void;
  onLogout: () => void;
}

export function HuntScreens({
  user,
  credentials,
  onUser,
  onLogout,
}: HuntScreensProps): ReactElement {
  const navigate = useNavigate();
  // In the history rather than the address: the back button works, and the screens stay hidden.
  const screen = (useLocation().state as { screen?: Screen } | null)?.screen;
  const open = (next: Screen): void => void navigate(HUNT_PAGE, { state: { screen: next } });
  const back = (): void => void navigate(-1);
  const [isMirrored, setMirrored] = useState(false);
  const [message, setMessage] = useState<HuntHomeProps['message']>();
  const riddle = useSWR(screen === 'einstein' ? '/einstein' : null, (path) =>
    callHunt<EinsteinAnswer>(path),
  );
  const ranking = useSWR(
    screen === 'classement' ? '/classement' : null,
    (path) => callHunt<HuntRankingAnswer>(path),
    { dedupingInterval: 0 },
  );
  useEffect(() => {
    if (message?.tone !== 'success') return;
    const timer = setTimeout(() => setMessage(undefined), CORRECT_MS);
    return () => clearTimeout(timer);
  }, [message]);

  async function guess(inputValue: string): Promise<boolean> {
    try {
      const answer = await callHunt<HuntInputAnswer>('/input', { inputValue, ...credentials });
      if ('redirect' in answer) location.assign(huntAddress(answer.redirect));
      else {
        onUser(answer);
        setMessage({ tone: 'success', text: 'correct' });
      }
      return true;
    } catch (error) {
      setMessage({ tone: 'error', text: failureText(error) });
      return isRefusal(error);
    }
  }

  async function submit(text: string): Promise<boolean> {
    setMessage(undefined);
    const keyword = keywordOf(text);
    if (!keyword) return guess(text);
    if (keyword === 'symetrie') setMirrored(!isMirrored);
    else if (keyword === 'puzzle') void navigate('/tuTUlu/puzzle');
    else open(keyword);
    return true;
  }

  /** The protocol has failures ignored, and a server need not answer with the guest. */
  function complete(puzzle: HuntPuzzle): void {
    callHunt<HuntUser | undefined>(`/${puzzle}`, credentials).then(
      (answer) => onUser(answer?.username ? answer : { ...user, [puzzle]: true }),
      () => undefined,
    );
  }

  switch (screen) {
    case 'taquin':
      return <Taquin user={user} onSolved={() => complete(screen)} onBack={back} />;
    case 'einstein':
      if (!riddle.data) return <Pending call={riddle} />;
      return (
        <Einstein
          user={user}
          riddle={riddle.data}
          onSolved={() => complete(screen)}
          onBack={back}
        />
      );
    case 'classement':
      if (!ranking.data) return <Pending call={ranking} />;
      return (
        <HuntRanking guests={ranking.data.rankedUsers} username={user.username} onBack={back} />
      );
    case 'clues':
      return <ClueViewer pictures={user.media?.clues ?? []} onBack={back} />;
    default:
      return (
        <HuntHome
          user={user}
          message={message}
          isMirrored={isMirrored}
          onAnswer={submit}
          onOpenClues={() => open('clues')}
          onLogout={onLogout}
        />
      );
  }
}
