import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import type { StepState } from './steps.ts';

const STATE_NAMES = {
  done: () => say.context('state of a step')`Done`,
  skipped: () => say`Not needed`,
  next: () => say`Next`,
  later: () => say`Later`,
};

export function Bullet({ state, place }: { state: StepState; place: number }): ReactNode {
  return (
    <span className="bullet" role="img" aria-label={STATE_NAMES[state]()}>
      {state === 'done' ? <Check /> : state === 'skipped' ? <Minus /> : formatNumber(place)}
    </span>
  );
}
