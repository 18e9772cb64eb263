import { useState, type ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { ParseObstacle } from '../occurrence/ParseSummary.tsx';
import { useAnalyses } from '../state/homographs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { ParseFields } from './ParseFields.tsx';
import { submitTypedAnalysis } from './typed-analysis.ts';

/** Corrects a treebank's token field by field, starting from its present parse. */
export function ParseDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { id, homograph, label, consensus, sentence } = occurrence;
  const analyses = useAnalyses(homograph);
  const find = (reading: unknown) => analyses.find(({ digit }) => digit === reading);
  const [name, setName] = useState((find(label) ?? find(consensus) ?? analyses[0])?.pointed ?? homograph);
  return (
    <FormDialog
      layout="wide"
      title={say`Parse the token`}
      submit={say`Decide and go on`}
      onSubmit={() => submitTypedAnalysis(occurrence, name)}
    >
      <SentenceText sentence={sentence} />
      <ParseFields name={name} onChange={setName}>
        <ParseObstacle id={id} name={name} />
      </ParseFields>
    </FormDialog>
  );
}
