import type { ReactElement } from 'react';
import type { TerraformingState } from '../../../protocol/terraforming';
import type { MotionProps } from '../../frame/game';
import { Motion } from '../../motion/Motion';
import { useText } from '../text';
import { cuesBetween } from './cues';

export default function TerraformingMotion(props: MotionProps<TerraformingState>): ReactElement {
  const t = useText();
  return (
    <Motion
      {...props}
      cuesBetween={(before, after) => cuesBetween(t, before, after, props.userId)}
    />
  );
}
