import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BULK_LIMIT } from '../../src-main/concepts/index.ts';
import { runJob } from '../state/jobs.ts';
import { askAgain, useOperation } from '../state/queries.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { resumeAudit } from './blind.ts';

export function StartDialog({
  homograph,
  size,
}: {
  homograph: string | null;
  size: number | null;
}): ReactNode {
  const { t } = useTranslation();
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
    else askAgain();
    dialog.close();
  }

  return (
    <FormDialog title={t('commands.startAudit')} submit={t('audit.start')} onSubmit={start}>
      <p>{t('audit.startText', { scope: homograph ?? t('commands.allWords') })}</p>
      <Field
        label={t('audit.size')}
        value={sentences}
        onChange={setSentences}
        type="number"
        min={1}
        max={Math.min(population, BULK_LIMIT)}
        required
        autoFocus
      />
      <Field
        label={t('audit.seed')}
        hint={t('audit.seedHint')}
        value={seed}
        onChange={setSeed}
        maxLength={100}
      />
    </FormDialog>
  );
}
