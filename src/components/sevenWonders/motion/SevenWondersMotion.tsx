import type { ReactElement } from 'react';
import type { SevenWondersState } from '../../../protocol/sevenWonders';
import type { MotionProps } from '../../frame/game';
import { Motion } from '../../motion/Motion';
import { useTableText } from '../table/text';
import { cuesBetween } from './cues';

export default function SevenWondersMotion(props: MotionProps<SevenWondersState>): ReactElement {
  const words = useTableText();
  return (
    <Motion
      {...props}
      cuesBetween={(before, after) => cuesBetween(before, after, props.userId, words)}
    />
  );
}
