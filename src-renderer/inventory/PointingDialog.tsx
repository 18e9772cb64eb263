import { useState, type ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { toPointingName } from '../../src-main/hebrew/pointing-key.ts';
import { say } from '../i18n/say.ts';
import { useAnalyses } from '../state/homographs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { PointingPalette } from './PointingPalette.tsx';
import { submitTypedAnalysis } from './typed-analysis.ts';
import './inventory.css';

/** Corrects a word of pointed text letter by letter, starting from its present pointing. */
export function PointingDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { homograph, label, sentence } = occurrence;
  const present = useAnalyses(homograph).find(({ digit }) => digit === label)?.pointed;
  const [text, setText] = useState(present ?? toPointingName(sentence.target));
  return (
    <FormDialog
      title={say`Point the word`}
      submit={say`Decide and go on`}
      onSubmit={() => submitTypedAnalysis(occurrence, text)}
    >
      <SentenceText sentence={{ ...sentence, target: text || homograph }} />
      <PointingPalette text={text} onChange={setText} />
      <p>{say`The arrow keys pass over the letters that are right.`}</p>
    </FormDialog>
  );
}
