import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MiningMethod, MiningStatus } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { number } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { FoundLines, METHOD_NAMES } from './FoundLines.tsx';
import { LabelButton } from './LabelButton.tsx';
import { useTextJob, useTexts } from './store.ts';
import { PrefixChoice, TextForm } from './TextForm.tsx';
import './mining.css';

const METHODS = ['diacritizer', 'telltale', 'classifier'] as const;

export function MineScreen(): ReactNode {
  return <OneWord>{({ form }) => <Mine homograph={form} />}</OneWord>;
}

function Mine({ homograph }: { homograph: string }): ReactNode {
  const { t } = useTranslation();
  const query = useOperation('mining.status', { homograph });
  return (
    <Sheet title={<Word>{homograph}</Word>} summary={t('mining.mine.summary')} isNarrow>
      <Answered query={query}>
        {(status) => (
          <>
            <Search status={status} />
            {status.mined.all.found > 0 && <Yield status={status} />}
          </>
        )}
      </Answered>
    </Sheet>
  );
}

function Search({
  status: { homograph, analyses, canClassify, warnings },
}: {
  status: MiningStatus;
}): ReactNode {
  const { t } = useTranslation();
  const job = useTextJob('mining.mine', homograph);
  const [sought, setSought] = useState('rare');
  const [method, setMethod] = useState<MiningMethod | 'all'>('all');
  const [limit, setLimit] = useState('');

  function start(): void {
    const { paths, prefixes } = useTexts.getState();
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
      t('mining.mine.labelled', { labelled }),
      ...(telltales.length > 0 ? [t('mining.mine.telltales', { spellings: telltales.join(', ') })] : []),
    ].join(' · '),
  }));
  const hints = {
    diacritizer: t('mining.mine.hints.diacritizer'),
    telltale: t('mining.mine.hints.telltale'),
    classifier: t(canClassify ? 'mining.mine.hints.classifier' : 'mining.mine.hints.noClassifier'),
  };
  const methods = METHODS.map((value) => ({ value, label: METHOD_NAMES[value](), hint: hints[value] }));
  const { report } = job;
  return (
    <>
      <TextForm job={job} submit={t('mining.mine.submit')} onSubmit={start}>
        <div className="form-columns">
          <Choice
            label={t('mining.reading')}
            value={sought}
            onChange={setSought}
            options={[{ value: 'rare', label: t('mining.mine.rare') }, ...readings]}
          />
          <Choice
            label={t('mining.mine.method')}
            value={method}
            onChange={setMethod}
            options={[{ value: 'all', label: t('mining.methods.all') }, ...methods]}
          />
          <div className="text-form">
            <Field
              label={t('mining.mine.limit')}
              hint={t('mining.mine.limitHint')}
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
          t('mining.mine.done', { added: report.added, matches: report.matches, known: report.known })}
      </p>
      {/* The warnings of bias are shown as they now stand, since labels change them. */}
      <Warnings warnings={[...(report?.warnings ?? []), ...warnings.map(({ message }) => message)]} />
    </>
  );
}

function Yield({ status: { homograph, mined } }: { status: MiningStatus }): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="mining-outcome">
      <h3>{t('mining.mine.soFar')}</h3>
      <table className="table">
        <thead>
          <tr>
            <th>{t('mining.mine.method')}</th>
            <th>{t('mining.mine.found')}</th>
            <th>{t('mining.mine.tagged')}</th>
            <th>{t('mining.mine.confirmed')}</th>
          </tr>
        </thead>
        <tbody>
          {([...METHODS, 'all'] as const).map((method) => (
            <tr key={method}>
              <th scope="row">{method === 'all' ? t('mining.mine.total') : METHOD_NAMES[method]()}</th>
              <td>{number(mined[method].found)}</td>
              <td>{number(mined[method].labelled)}</td>
              <td>{number(mined[method].confirmed)}</td>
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
