import type { ReactNode } from 'react';
import type { Sentence, Side } from '../../src-main/hebrew/sentence.ts';
import { diffWords } from './word-diff.ts';
import './sentence.css';

/** Words kept on each side of the target: more than a concordance line can show. */
const CONTEXT_WORDS = 16;

/** Moves a mark that lies across a ‡ back to its letter. */
function withWholeLetters({ before, target, after }: Sentence): Sentence {
  const leadingMarks = (text: string): string => /^\p{M}*/u.exec(text)?.[0] ?? '';
  const [ofBefore, ofTarget] = [leadingMarks(target), leadingMarks(after)];
  return {
    before: before + ofBefore,
    target: target.slice(ofBefore.length) + ofTarget,
    after: after.slice(ofTarget.length),
  };
}

/** Decided by the target, since a Hebrew sentence may well hold more Latin words than Hebrew ones. */
function scriptOf(target: string): { lang: string; dir: string } {
  return /\p{Script=Hebrew}/u.test(target) ? { lang: 'he', dir: 'rtl' } : { lang: '', dir: 'ltr' };
}

/**
 * One run of text. The mark is a plain inline, which leaves the bidirectional order as it is. The words in which it
 * differs from the texts that it is `comparedWith` stand out.
 */
export function SentenceText(props: { sentence: Sentence; comparedWith?: Sentence[] }): ReactNode {
  const whole = withWholeLetters(props.sentence);
  const others = props.comparedWith?.map(withWholeLetters);
  function show(side: Side): ReactNode {
    if (!others) return whole[side];
    const texts = others.map((other) => other[side]);
    return diffWords(whole[side], texts).map(({ part, differs }, index) =>
      differs ? <em key={index}>{part}</em> : part,
    );
  }
  return (
    <p className="hebrew sentence" {...scriptOf(whole.target)}>
      {show('before')}
      <mark>{whole.target}</mark>
      {show('after')}
    </p>
  );
}

/** One line, cut off on both sides, whose target starts where those of its neighbours do. */
export function SentenceLine({ sentence }: { sentence: Sentence }): ReactNode {
  const { before, target, after } = withWholeLetters(sentence);
  return (
    <span className="hebrew sentence-line" {...scriptOf(target)}>
      <span>
        <span>{before.split(' ').slice(-CONTEXT_WORDS).join(' ')}</span>
      </span>
      <span>
        <mark>{target}</mark>
        {after.split(' ', CONTEXT_WORDS).join(' ')}
      </span>
    </span>
  );
}

export function Word({ children }: { children: ReactNode }): ReactNode {
  return (
    <bdi className="hebrew" lang="he">
      {children}
    </bdi>
  );
}
