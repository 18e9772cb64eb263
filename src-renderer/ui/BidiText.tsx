import type { ReactNode } from 'react';
import { directionOf, splitByScript } from './direction.ts';

/** Someone's own words, in Hebrew, in English or in both. Each line has its own direction. */
export function BidiText({ children }: { children: string }): ReactNode {
  return children.split('\n').map((line, row) => (
    <span key={row} className="bidi-text" dir={directionOf(line)}>
      {splitByScript(line).map((run, index) => (index % 2 === 1 ? <bdi key={index}>{run}</bdi> : run))}
    </span>
  ));
}
