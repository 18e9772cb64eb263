import { spell, type Analysis, type Answer, type Source } from '../concepts.ts';
import type { Sentence } from '../hebrew/sentence.ts';

/** An answer as files spell it: analyses go by pointed form, since digits are local to a corpus. */
export type PortableAnswer = { pointed: string } | 'other' | 'unsure';

/** One sentence of a file, with what was said about it there. */
export interface Ballot {
  homograph: string;
  sentence: Sentence;
  votes: { source: Source; answer: PortableAnswer }[];
}

export function portable(answer: Answer, analyses: readonly Analysis[]): PortableAnswer {
  return typeof answer === 'number' ? { pointed: spell(answer, analyses) } : answer;
}
