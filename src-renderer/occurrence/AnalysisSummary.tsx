import { memo, type ReactNode } from 'react';
import type { Analysis, Digit, TypicalCollocation } from '../../src-main/api/types.ts';
import { isTokenParse } from '../../src-main/concepts/token-parse.ts';
import { useLanguage } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { BidiText } from '../ui/BidiText.tsx';
import { contrast, findNearest } from './contrast.ts';
import { chooseRivals, ParseSummary } from './ParseSummary.tsx';
import './cards.css';

interface Props {
  analysis: Analysis;
  analyses: Analysis[];
  /**
   * Only these are marked, where they differ from each other. With none, each form is marked where it differs
   * from the nearest, which depends on the inventory alone and so tells a blind reader nothing.
   */
  contenders?: Analysis[];
  /** What the gold says, which parses are contrasted with. */
  gold?: Analysis | undefined;
}

const formsOf = (analyses: Analysis[]): string[] => analyses.map(({ pointed }) => pointed);

export function AnalysisSummary({ analysis, analyses, contenders = [], gold }: Props): ReactNode {
  const { pointed, gloss } = analysis;
  const contending = formsOf(contenders);
  const rivals = contending.includes(pointed) ? contending : [];
  return (
    <>
      {isTokenParse(pointed) ? (
        <ParseSummary
          name={pointed}
          rivals={chooseRivals(pointed, formsOf(analyses), contending, gold?.pointed)}
        />
      ) : (
        <PointedForm
          form={pointed}
          rivals={contending.length > 0 ? rivals : findNearest(pointed, formsOf(analyses))}
        />
      )}
      {gloss && (
        <span className="gloss">
          <BidiText>{gloss}</BidiText>
        </span>
      )}
    </>
  );
}

/**
 * A browser gives a letter and its marks one colour. So the whole form is set in the accent, and the
 * style sheet prints what its rivals share over it in ink.
 */
function PointedForm({ form, rivals }: { form: string; rivals: string[] }): ReactNode {
  const letters = contrast(form, rivals);
  return (
    <span
      className="hebrew pointed"
      lang="he"
      dir="rtl"
      data-shared={letters.map(({ shared }) => shared).join('')}
    >
      <span>{letters.map(({ text, differs }, index) => (differs ? <em key={index}>{text}</em> : text))}</span>
    </span>
  );
}

interface CollocationsProps {
  homograph: string;
  digit: Digit;
  /** Of all the analyses, or null while they are counted. */
  collocations: TypicalCollocation[] | null;
}

/** The homograph stays unpointed, as it is in the sentence. */
export const Collocations = memo(function Collocations({
  homograph,
  digit,
  collocations,
}: CollocationsProps) {
  useLanguage();
  return (
    <span className="hebrew typical" lang="he" dir="rtl">
      {collocations
        ?.filter((each) => each.digit === digit)
        .map(({ side, word, count }) => (
          <span key={side + word} title={say`Typical of this reading: ${count} of its sentences`}>
            {side === 'after' && `${homograph} `}
            <b>{word}</b>
            {side === 'before' && ` ${homograph}`}
          </span>
        ))}
    </span>
  );
});
