import type { ReactElement } from 'react';
import type { HeliopolisState } from '../../../protocol/heliopolis';
import type { MotionProps } from '../../frame/game';
import { Motion } from '../../motion/Motion';
import { useTableText } from '../table/text';
import { cuesBetween } from './cuesBetween';

export default function HeliopolisMotion(props: MotionProps<HeliopolisState>): ReactElement {
  const w = useTableText();
  return (
    <Motion
      {...props}
      cuesBetween={(before, after) => cuesBetween(w, props.userId, before, after)}
    />
  );
}
