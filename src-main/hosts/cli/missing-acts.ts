import type { MissingActs } from '../../api/types.ts';
import { count, formatTime } from './output.ts';

export function describeMissingActs({ decisions, answers, others, people, from, to }: MissingActs): string {
  const counts = Object.entries({ decision: decisions, answer: answers, 'other act': others })
    .flatMap(([noun, n]) => (n > 0 ? [count(n, noun)] : []))
    .join(', ');
  return `${counts}, by ${people.join(', ')} (${[...new Set([from, to].map(formatTime))].join(' to ')})`;
}

export function describeRecoveryOffer(missing: MissingActs): string {
  return `This file lacks work that was done in it: ${describeMissingActs(missing)}. "magiah recover" brings it back; with --leave-out, it is no longer offered.`;
}
