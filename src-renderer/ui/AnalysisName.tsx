import { memo } from 'react';
import { abbreviateParse } from '../../src-main/concepts/parse-contrast.ts';
import { isTokenParse } from '../../src-main/concepts/token-parse.ts';
import { Word } from './Sentence.tsx';
import './analysis-name.css';

interface Props {
  name: string;
  /** The analyses that it must be told from. */
  among: readonly (string | { pointed: string })[];
}

/** A pointed form as it is, and of a parse as little as tells it from the others. */
export const AnalysisName = memo(function AnalysisName({ name, among }: Props) {
  if (!isTokenParse(name)) return <Word>{name}</Word>;
  const siblings = among.map((other) => (typeof other === 'string' ? other : other.pointed));
  const { forms, lemmas, grammar } = abbreviateParse(name, siblings);
  return (
    <span className="brief-parse" title={name}>
      <Word>{forms}</Word> <bdi dir="ltr">{grammar.join(' ')}</bdi>
      {lemmas.length > 0 && (
        <>
          {' '}
          <Word>({lemmas.join(', ')})</Word>
        </>
      )}
    </span>
  );
});
