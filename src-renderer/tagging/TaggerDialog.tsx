import { useState, type ReactNode } from 'react';
import { isolate, say, verbatim } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { closeDialog } from '../state/store.ts';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { isUnfinished, startTagging } from './tagger-mode.ts';

export function TaggerDialog({ homograph }: { homograph: string }): ReactNode {
  const [tagger, setTagger] = useState('');
  const batches = useOperation('batches.view', { homograph }).data?.batches ?? [];
  const awaited = new Set(batches.filter(isUnfinished).map((batch) => batch.tagger));
  return (
    <FormDialog
      title={say`Tagger mode`}
      submit={say`Start`}
      onSubmit={() => startTagging(homograph, tagger.trim()).then(closeDialog)}
    >
      <p>{say`A tagger answers sentences of ${homograph} by keyboard, and sees no label and no vote. The answers are that tagger’s votes.`}</p>
      <Field
        label={say`The tagger’s name`}
        hint={
          awaited.size > 0
            ? say`A batch is waiting for: ${verbatim([...awaited].map(isolate).join(', '))}`
            : say`Use the same name each time.`
        }
        value={tagger}
        onChange={setTagger}
        maxLength={100}
        required
        autoFocus
      />
    </FormDialog>
  );
}
