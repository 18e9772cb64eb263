import { useState, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { COMMANDS } from '../state/registry.ts';
import { currentOccurrence, useReview } from '../state/review.ts';
import { closeDialog } from '../state/store.ts';
import { Choice } from '../ui/Choice.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Word } from '../ui/Sentence.tsx';
import { toPaperRequest, usePaper } from './paper.ts';
import { PaperChoices } from './PaperChoices.tsx';
import { runModels } from './runs.ts';

const MODEL_NAMES = {
  context: () => say`The best for each word`,
  'built-in': () => say`Built-in model`,
  lexical: () => say`Neighbouring words only`,
};

const RUNS = {
  classify: { role: 'encoder', own: ['context', 'built-in', 'lexical'] },
  diacritize: { role: 'diacritizer', own: ['built-in'] },
} as const;
/** The option that stands for the paper's six classifiers. */
const PAPER = 'paper';

export function RunDialog({ operation }: { operation: keyof typeof RUNS }): ReactNode {
  const { role, own } = RUNS[operation];
  const listed = useOperation('models.list', {}).data ?? [];
  const word = useReview((state) => state.scope.homograph ?? currentOccurrence(state)?.homograph);
  const [model, setModel] = useState<string>(own[0]);
  const [homograph, setHomograph] = useState('');
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const paper = usePaper();
  const choices = model === PAPER ? toPaperRequest(paper) : { model };
  const paperOption = {
    value: PAPER,
    label: say`One of the 2020 paper’s six networks`,
    hint: say`For comparison. They are not refitted as you decide, and a biLSTM takes a minute or two for each word.`,
  };

  function run(): void {
    setWasSubmitted(true);
    if (!choices) return;
    closeDialog();
    void runModels(operation, { ...choices, homograph: homograph || undefined });
  }

  return (
    <FormDialog title={COMMANDS[operation].title()} submit={say`Run`} focusesSubmit onSubmit={run}>
      <Choice
        label={say`Model`}
        value={model}
        onChange={setModel}
        options={[
          ...own.map((value) => ({ value, label: MODEL_NAMES[value]() })),
          ...listed
            .filter((listing) => listing.installed && listing.role === role)
            .map(({ id, title }) => ({ value: id, label: <bdi>{title}</bdi> })),
          ...(operation === 'classify' ? [paperOption] : []),
        ]}
      />
      {model === PAPER && <PaperChoices />}
      <Choice
        label={say`Words`}
        isInline
        value={homograph}
        onChange={setHomograph}
        options={[
          { value: '', label: say`All words` },
          ...(word === undefined ? [] : [{ value: word, label: <Word>{word}</Word> }]),
        ]}
      />
      {wasSubmitted && !choices && (
        <ErrorMessage>{say`This network needs to know each word’s possible analyses. Add lattices or a lexicon.`}</ErrorMessage>
      )}
    </FormDialog>
  );
}
