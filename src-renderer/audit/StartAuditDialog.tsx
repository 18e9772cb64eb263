import { useState, type ReactNode } from 'react';
import { BULK_LIMIT } from '../../src-main/concepts/index.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { invalidateQueries, useOperation } from '../state/queries.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { byUnit } from '../state/wording.ts';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { resumeAudit } from './blind.ts';

export function StartAuditDialog({
  homograph,
  size,
}: {
  homograph: string | null;
  size: number | null;
}): ReactNode {
  const scope = { homograph: homograph ?? undefined };
  const population = useOperation('audit.plan', scope).data?.population ?? BULK_LIMIT;
  const [sentences, setSentences] = useState(size === null ? '' : String(size));
  const [seed, setSeed] = useState('');
  const dialog = useJobDialog();

  async function start(): Promise<void> {
    const id = await runJob('audit.start', {
      ...scope,
      size: Number(sentences),
      seed: seed.trim() || undefined,
    });
    if (dialog.isOpen()) await resumeAudit(id);
    else invalidateQueries();
    dialog.close();
  }

  return (
    <FormDialog title={say`Start an audit`} submit={say`Draw the sample`} onSubmit={start}>
      <p>{say`${homograph ?? say`All words`}: the labels and the size are frozen now, and the audit stays on record, finished or not. You can pause it at any time.`}</p>
      <Field
        label={byUnit(say`Sentences to read`, say`Words to read`)}
        value={sentences}
        onChange={setSentences}
        type="number"
        min={1}
        max={Math.min(population, BULK_LIMIT)}
        required
        autoFocus
      />
      <Field
        label={say`Seed (optional)`}
        hint={say`The same seed draws the same sample from any copy of the corpus.`}
        value={seed}
        onChange={setSeed}
        maxLength={100}
      />
    </FormDialog>
  );
}
