import type { ReactNode } from 'react';
import { keyLabel, type Chord } from '../commands/keys.ts';

export function Key({ chord }: { chord: Chord }): ReactNode {
  return <kbd dir="ltr">{keyLabel(chord)}</kbd>;
}
