import { useState, type ReactNode } from 'react';
import type { MiningMethod, MiningStatus } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { Choice } from '../ui/Choice.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { joinFacts } from '../ui/facts.ts';
import { Field } from '../ui/Field.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { FoundLines, METHOD_NAMES, LabelButton } from './FoundLines.tsx';
import { useTextJob, useRawText } from './store.ts';
import { PrefixChoice, TextForm } from './TextForm.tsx';
import './mining.css';

const METHODS = ['diacritizer', 'telltale', 'classifier'] as const;

export function MineScreen(): ReactNode {
  return (
    <WordPage summary={say`Likely sentences of a rare reading. They arrive without labels.`} isNarrow>
      {({ form }) => (
        <OperationResult name="mining.status" input={{ homograph: form }}>
          {(status) => (
            <>
              <MiningForm {...status} />
              {status.mined.all.found > 0 && <MinedSoFar {...status} />}
            </>
          )}
        </OperationResult>
      )}
    </WordPage>
  );
}

function MiningForm({ homograph, analyses, canClassify, warnings }: MiningStatus): ReactNode {
  const job = useTextJob('mining.mine', homograph);
  const [sought, setSought] = useState('rare');
  const [method, setMethod] = useState<MiningMethod | 'all'>('all');
  const [limit, setLimit] = useState('');

  function start(): void {
    const { paths, prefixes } = useRawText.getState();
    job.start({
      paths,
      prefixes,
      homograph,
      analyses: sought === 'rare' ? [] : [sought],
      methods: method === 'all' ? undefined : [method],
      limit: limit === '' ? undefined : Number(limit),
    });
  }

  const readings = analyses.map(({ digit, pointed, labelled, telltales }) => ({
    value: String(digit),
    label: <Word>{pointed}</Word>,
    hint: joinFacts([
      say`Labelled: ${labelled}`,
      telltales.length > 0 && say`Telltale: ${telltales.join(', ')}`,
    ]),
  }));
  const hints = {
    diacritizer: say`Needs no labels.`,
    telltale: say`Rewritten; the original is kept.`,
    classifier: canClassify
      ? say`Learns from the labels so far.`
      : say`Joins once two readings have five labels each.`,
  };
  const methods = METHODS.map((value) => ({ value, label: METHOD_NAMES[value](), hint: hints[value] }));
  const { report } = job;
  return (
    <>
      <TextForm job={job} submit={say`Mine`} onSubmit={start}>
        <div className="form-columns">
          <Choice
            label={say`Reading`}
            value={sought}
            onChange={setSought}
            options={[{ value: 'rare', label: say`All but the commonest` }, ...readings]}
          />
          <Choice
            label={say`Method`}
            value={method}
            onChange={setMethod}
            options={[{ value: 'all', label: say`All three` }, ...methods]}
          />
          <div className="text-form">
            <Field
              label={say`Keep the likeliest`}
              hint={say`Unless said, 500 for each reading.`}
              value={limit}
              onChange={setLimit}
              type="number"
              min={1}
            />
            <PrefixChoice />
          </div>
        </div>
      </TextForm>
      <p role="status">
        {report &&
          say`Matches in the text: ${report.matches}. In the corpus already: ${report.known}. Candidates added: ${report.added}.`}
      </p>
      {/* The bias warnings come from the current status, since new labels change them. */}
      <Warnings warnings={[...(report?.warnings ?? []), ...warnings.map(({ message }) => message)]} />
    </>
  );
}

function MinedSoFar({ homograph, mined }: MiningStatus): ReactNode {
  return (
    <section className="mining-outcome">
      <h3>{say`Mined so far`}</h3>
      <DataTable
        rows={[...METHODS, 'all' as const]}
        columns={[
          {
            heading: say`Method`,
            cell: (method) => (method === 'all' ? say`In all` : METHOD_NAMES[method]()),
          },
          { heading: say`Found`, cell: (method) => formatNumber(mined[method].found) },
          { heading: say`Labelled`, cell: (method) => formatNumber(mined[method].labelled) },
          {
            heading: say`Proved to be the reading sought`,
            cell: (method) => formatNumber(mined[method].confirmed),
          },
        ]}
      />
      <div className="actions leading">
        {mined.all.labelled < mined.all.found && <LabelButton homograph={homograph} only="mined" />}
        <CommandButton command="inventory" />
      </div>
      <FoundLines homograph={homograph} only="mined" />
    </section>
  );
}
