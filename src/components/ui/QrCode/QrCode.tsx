import { memo, type ReactElement } from 'react';
import { encode } from 'uqr';

export interface QrCodeProps {
  /** What a camera reads. */
  text: string;
  label: string;
  /** In pixels. */
  size: number;
}

export const QrCode = memo(function QrCode({ text, label, size }: QrCodeProps): ReactElement {
  const code = encode(text, { border: 3, ecc: 'M' });
  const modules = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      width={size}
      height={size}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width={code.size} height={code.size} rx="1.5" fill="#fff" />
      <path d={modules.join('')} fill="#1A1020" />
    </svg>
  );
});
