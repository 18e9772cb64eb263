import { useState, type ReactNode } from 'react';
import type { BatchesView, Input, TaggingPool } from '../../src-main/api/types.ts';
import { pickNewFolder } from '../host/pick.ts';
import { formatNumber } from '../i18n/locale.ts';
import { isolate, plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { invalidateQueries } from '../state/queries.ts';
import { hasDocuments, notify } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { Choice } from '../ui/Choice.tsx';
import { useDraft } from '../ui/draft.ts';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { PercentField, parsePercent } from '../ui/PercentField.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';

const POOL_NAMES = {
  unlabelled: () => (hasDocuments() ? say`Those that no tagger has answered` : say`Unlabelled`),
  sampled: () => say`Unlabelled, from the sample`,
  mined: () => say`Unlabelled, mined`,
  unsettled: () => say`Those that need another opinion`,
};

const DEFAULT_KNOWN_ANSWERS = 10;
const parseWholeNumber = (text: string, least: number): number | undefined =>
  /^\d{1,9}$/.test(text) && Number(text) >= least ? Number(text) : undefined;

export function RoundDialog({ view }: { view: BatchesView }): ReactNode {
  const { homograph, batches, pools, knownAnswers } = view;
  const dialog = useJobDialog();
  // The sampled and the mined pool are offered only if they differ from the pool of all unlabelled sentences.
  const offered = (Object.keys(pools) as TaggingPool[]).filter(
    (pool) =>
      pool === 'unlabelled' || (pools[pool] > 0 && (pool === 'unsettled' || pools[pool] < pools.unlabelled)),
  );
  const [draft, setNames] = useDraft(
    ['taggers', homograph],
    [...new Set(batches.map(({ tagger }) => tagger))].join(', '),
  );
  const names = draft.value;
  const [pool, setPool] = useState(offered.find((each) => pools[each] > 0) ?? 'unlabelled');
  const [size, setSize] = useState('');
  const [overlap, setOverlap] = useState('20');
  const [known, setKnown] = useState(String(Math.min(DEFAULT_KNOWN_ANSWERS, knownAnswers)));
  const [medium, setMedium] = useState<'files' | 'app'>('files');
  const request = {
    homograph,
    taggers: names.split(',').filter((name) => name.trim() !== ''),
    pool,
    size: parseWholeNumber(size, 1),
    overlap: parsePercent(overlap) ?? 0,
    known: parseWholeNumber(known, 0) ?? 0,
  };

  async function send(): Promise<void> {
    const folder =
      medium === 'files' ? await pickNewFolder(say`A folder for the batches`, 'batches') : undefined;
    if (medium === 'files' && folder === undefined) return;
    const { length: count } = (await runJob('batches.send', { ...request, folder })).batches;
    notify({
      text:
        folder === undefined
          ? plural(count, say`Made 1 batch.`, say`Made ${count} batches.`)
          : plural(count, say`Wrote 1 batch in ${folder}.`, say`Wrote ${count} batches in ${folder}.`),
    });
    draft.forget();
    invalidateQueries();
    dialog.close();
  }

  return (
    <FormDialog
      title={say`New round`}
      submit={medium === 'files' ? say`Choose where` : say`Make the batches`}
      onSubmit={send}
      draft={draft}
    >
      <Field
        label={say`Taggers`}
        hint={say`Their names, with commas between them.`}
        value={names}
        onChange={setNames}
        pattern=".*[^,\s].*"
        required
        autoFocus
      />
      <Choice
        label={say`Sentences`}
        value={pool}
        onChange={setPool}
        options={offered.map((value) => ({
          value,
          label: `${POOL_NAMES[value]()} (${formatNumber(pools[value])})`,
        }))}
      />
      <div className="field-row">
        <Field
          label={say`Most per tagger`}
          placeholder={say`All`}
          type="number"
          min={1}
          value={size}
          onChange={setSize}
        />
        <PercentField label={say`To two taggers (%)`} value={overlap} onChange={setOverlap} />
        <Field label={say`Known answers`} type="number" min={0} value={known} onChange={setKnown} />
      </div>
      <Choice
        label={say`Answered in`}
        value={medium}
        onChange={setMedium}
        options={[
          { value: 'files', label: say`Excel files` },
          { value: 'app', label: say`The tagger mode` },
        ]}
        isInline
      />
      {request.taggers.length > 0 && <RoundPreview request={request} />}
    </FormDialog>
  );
}

function RoundPreview({ request }: { request: Input<'batches.preview'> }): ReactNode {
  return (
    <OperationResult name="batches.preview" input={request} keepsLast>
      {({ batches, sentences, shared, left, warnings }) => (
        <div aria-live="polite">
          <p>{say`Sentences that go out: ${sentences}. To two taggers: ${shared}. Left for later: ${left}.`}</p>
          <p className="muted">
            {batches.map((batch) => `${isolate(batch.tagger)}: ${formatNumber(batch.sentences)}`).join(' · ')}
          </p>
          <Warnings warnings={warnings} />
        </div>
      )}
    </OperationResult>
  );
}
