import type { ReactNode } from 'react';
import type { AuditPlan, AuditSummary, ErrorCurve } from '../../src-main/api/types.ts';
import { formatDateTime, formatNumber, formatRate } from '../i18n/locale.ts';
import { plural, say, verbatim } from '../i18n/say.ts';
import { describeRange } from '../occurrence/errors-left.ts';
import { useOperation } from '../state/queries.ts';
import { openDialog, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { DataTable, type Column } from '../ui/DataTable.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page, WordTitle } from '../ui/Page.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { resumeAudit } from './blind.ts';
import { StartAuditDialog } from './StartAuditDialog.tsx';
import { StoppingChart } from './StoppingChart.tsx';
import './audit.css';

export function StoppingScreen(): ReactNode {
  const word = useApp((state) => state.word);
  const homograph = word ?? undefined;
  const curve = useOperation('curve', { homograph });
  const plan = useOperation('audit.plan', { homograph });
  return (
    <Page
      title={<WordTitle word={word} />}
      summary={say`Read until the curve flattens, then measure what is left.`}
    >
      <QueryResult query={useOperation('audit.list', {})}>
        {(audits) => {
          const latest = audits.find((audit) => audit.homograph === word);
          const earlier = audits.filter(
            (audit) => audit !== latest && (word === null || (audit.homograph ?? word) === word),
          );
          return (
            <QueryResult query={plan}>
              {(sizes) => (
                <Grid key={word} name={`stopping ${latest?.id ?? ''}`}>
                  {latest && <AuditRecord audit={latest} isLatest />}
                  <div className="stopping">
                    <section>
                      <h3>
                        {byUnit(
                          say`Errors found against sentences read`,
                          say`Errors found against words read`,
                        )}
                      </h3>
                      <QueryResult query={curve}>{(points) => <ErrorsFound curve={points} />}</QueryResult>
                    </section>
                    <SampleSizes homograph={word} plan={sizes} />
                  </div>
                  {earlier.length > 0 && (
                    <section>
                      <h3>{say`Other audits`}</h3>
                      {earlier.map((audit) => (
                        <AuditRecord key={audit.id} audit={audit} />
                      ))}
                    </section>
                  )}
                </Grid>
              )}
            </QueryResult>
          );
        }}
      </QueryResult>
    </Page>
  );
}

function ErrorsFound({ curve }: { curve: ErrorCurve }): ReactNode {
  const { read = 0, errors = 0 } = curve.found.at(-1) ?? {};
  return (
    <>
      <Figures
        figures={[
          [plural(curve.occurrences, say`read, of 1`, say`read, of ${curve.occurrences}`), read],
          [say`errors found`, errors],
          [
            say`errors left, likely ${verbatim(describeRange(curve.errorsLeft))}`,
            Math.round(curve.errorsLeft.estimate),
          ],
        ]}
      />
      <StoppingChart curve={curve} />
      <p className="hint">{say`Where the curve flattens, reading on finds little. What is left is the model’s estimate, which only a blind audit can check.`}</p>
    </>
  );
}

function SampleSizes({ homograph, plan }: { homograph: string | null; plan: AuditPlan }): ReactNode {
  const { population, options } = plan;
  const sizeButton = (size = 0): ReactNode => (
    <Button look="figure" onClick={() => openDialog(<StartAuditDialog homograph={homograph} size={size} />)}>
      {formatNumber(size)}
    </Button>
  );
  const columns: Column<AuditPlan['options'][number]>[] = [
    { heading: say`Errors under`, cell: ({ bound }) => formatRate(bound) },
    { heading: say`If you find none`, cell: ({ sizes }) => sizeButton(sizes[0]) },
    { heading: say`If one`, cell: ({ sizes }) => sizeButton(sizes[1]) },
    { heading: say`If two`, cell: ({ sizes }) => sizeButton(sizes[2]) },
  ];
  return (
    <section>
      <h3>{say`Blind audit`}</h3>
      {population === 0 ? (
        <p className="hint">{say`There are no labelled sentences to audit yet.`}</p>
      ) : (
        <>
          <p className="hint">
            {plural(
              population,
              say`There is 1 labelled sentence to draw from. Choose how many to read.`,
              byUnit(
                say`You read a random sample of the ${population} labelled sentences, without their labels. This is how many it takes to show each bound.`,
                say`You read a random sample of the ${population} words, without their labels. This is how many it takes to show each bound.`,
              ),
            )}
          </p>
          <DataTable rows={options} columns={columns} />
          <p className="hint" data-row>
            <CommandButton command="startAudit" showsKey />
          </p>
        </>
      )}
    </section>
  );
}

function AuditRecord({ audit, isLatest }: { audit: AuditSummary; isLatest?: boolean }): ReactNode {
  const { id, who, at, homograph, seed, population, size, answered, stage, result } = audit;
  return (
    <article className="audit" data-latest={isLatest} data-row>
      <div className="grow">
        <p className="verdict">
          {result &&
            say`Between ${formatRate(result.rate.low)} and ${formatRate(result.rate.high)} of the labels were wrong, as one expert finds them.`}
          {stage === 'blind' && say`Blind reading: ${answered} of ${size} answered.`}
          {stage === 'judging' && say`The mismatches wait to be judged in the open.`}
        </p>
        {result && (
          <p>
            {plural(
              result.errors,
              byUnit(
                say`1 error in ${size} sentences (${formatRate(result.rate.estimate)}), with an exact 95% interval.`,
                say`1 error in ${size} words (${formatRate(result.rate.estimate)}), with an exact 95% interval.`,
              ),
              byUnit(
                say`${result.errors} errors in ${size} sentences (${formatRate(result.rate.estimate)}), with an exact 95% interval.`,
                say`${result.errors} errors in ${size} words (${formatRate(result.rate.estimate)}), with an exact 95% interval.`,
              ),
            )}{' '}
            {say`Errors left after the audit’s own corrections: ${result.errorsLeft.low} to ${result.errorsLeft.high}.`}
          </p>
        )}
        <small>
          {say`${homograph ?? say`All words`} · ${size} of ${population} · ${who} · ${formatDateTime(at)} · seed ${seed}`}
        </small>
      </div>
      {!result && (
        <Button look={isLatest ? 'primary' : 'outline'} onClick={() => void resumeAudit(id)}>
          {say`Continue`}
        </Button>
      )}
    </article>
  );
}
