import { useState, type ReactNode } from 'react';
import type { MiningMethod, MiningStatus } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Page } from '../ui/Page.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { FoundLines, METHOD_NAMES } from './FoundLines.tsx';
import { LabelButton } from './LabelButton.tsx';
import { useTextJob, useRawText } from './store.ts';
import { PrefixChoice, TextForm } from './TextForm.tsx';
import './mining.css';

const METHODS = ['diacritizer', 'telltale', 'classifier'] as const;

export function MineScreen(): ReactNode {
  return <OneWord>{({ form }) => <Mine homograph={form} />}</OneWord>;
}

function Mine({ homograph }: { homograph: string }): ReactNode {
  const query = useOperation('mining.status', { homograph });
  return (
    <Page
      title={<Word>{homograph}</Word>}
      summary={say`Likely sentences of a rare reading. They arrive without labels.`}
      isNarrow
    >
      <QueryResult query={query}>
        {(status) => (
          <>
            <MiningForm status={status} />
            {status.mined.all.found > 0 && <MinedSoFar status={status} />}
          </>
        )}
      </QueryResult>
    </Page>
  );
}

function MiningForm({
  status: { homograph, analyses, canClassify, warnings },
}: {
  status: MiningStatus;
}): ReactNode {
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
    hint: [
      say`Labelled: ${labelled}`,
      ...(telltales.length > 0 ? [say`Telltale: ${telltales.join(', ')}`] : []),
    ].join(' · '),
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

function MinedSoFar({ status: { homograph, mined } }: { status: MiningStatus }): ReactNode {
  return (
    <section className="mining-outcome">
      <h3>{say`Mined so far`}</h3>
      <table className="table">
        <thead>
          <tr>
            <th>{say`Method`}</th>
            <th>{say`Found`}</th>
            <th>{say`Labelled`}</th>
            <th>{say`Proved to be the reading sought`}</th>
          </tr>
        </thead>
        <tbody>
          {([...METHODS, 'all'] as const).map((method) => (
            <tr key={method}>
              <th scope="row">{method === 'all' ? say`In all` : METHOD_NAMES[method]()}</th>
              <td>{formatNumber(mined[method].found)}</td>
              <td>{formatNumber(mined[method].labelled)}</td>
              <td>{formatNumber(mined[method].confirmed)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="actions leading">
        {mined.all.labelled < mined.all.found && <LabelButton homograph={homograph} only="mined" />}
        <CommandButton command="inventory" />
      </div>
      <FoundLines homograph={homograph} only="mined" />
    </section>
  );
}
