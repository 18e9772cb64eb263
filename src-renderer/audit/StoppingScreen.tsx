import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditPlan, AuditSummary, ErrorCurve } from '../../src-main/api/types.ts';
import { moment, number, rate } from '../i18n/i18n.ts';
import { describeRange } from '../occurrence/errors-left.ts';
import { useOperation } from '../state/queries.ts';
import { openDialog, useApp } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Sheet, WordTitle } from '../ui/Sheet.tsx';
import { resumeAudit } from './blind.ts';
import { Chart } from './Chart.tsx';
import { StartDialog } from './StartDialog.tsx';
import './audit.css';

export function StoppingScreen(): ReactNode {
  const { t } = useTranslation();
  const word = useApp((state) => state.word);
  const homograph = word ?? undefined;
  const curve = useOperation('curve', { homograph });
  const plan = useOperation('audit.plan', { homograph });
  return (
    <Sheet title={<WordTitle word={word} />} summary={t('audit.summary')}>
      <Answered query={useOperation('audit.list', {})}>
        {(audits) => {
          const latest = audits.find((audit) => audit.homograph === word);
          const earlier = audits.filter(
            (audit) => audit !== latest && (word === null || (audit.homograph ?? word) === word),
          );
          return (
            <Answered query={plan}>
              {(sizes) => (
                <Grid key={word} name={`stopping ${latest?.id ?? ''}`}>
                  {latest && <Audit audit={latest} isLatest />}
                  <div className="stopping">
                    <section>
                      <h3>{t('curve.title')}</h3>
                      <Answered query={curve}>{(points) => <Finds curve={points} />}</Answered>
                    </section>
                    <Plan homograph={word} plan={sizes} />
                  </div>
                  {earlier.length > 0 && (
                    <section>
                      <h3>{t('audit.earlier')}</h3>
                      {earlier.map((audit) => (
                        <Audit key={audit.id} audit={audit} />
                      ))}
                    </section>
                  )}
                </Grid>
              )}
            </Answered>
          );
        }}
      </Answered>
    </Sheet>
  );
}

function Finds({ curve }: { curve: ErrorCurve }): ReactNode {
  const { t } = useTranslation();
  const { read = 0, errors = 0 } = curve.found.at(-1) ?? {};
  return (
    <>
      <Figures
        figures={[
          [t('curve.readOf', { count: curve.occurrences }), read],
          [t('curve.errors'), errors],
          [
            t('counts.errorsLeft', { range: describeRange(curve.errorsLeft) }),
            Math.round(curve.errorsLeft.estimate),
          ],
        ]}
      />
      <Chart curve={curve} />
      <p className="hint">{t('curve.hint')}</p>
    </>
  );
}

function Plan({
  homograph,
  plan: { population, options },
}: {
  homograph: string | null;
  plan: AuditPlan;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <section>
      <h3>{t('audit.title')}</h3>
      {population === 0 ? (
        <p className="hint">{t('audit.nothing')}</p>
      ) : (
        <>
          <p className="hint">{t('audit.planText', { count: population })}</p>
          <table className="table">
            <thead>
              <tr>
                <th scope="col">{t('audit.plan.bound')}</th>
                <th scope="col">{t('audit.plan.none')}</th>
                <th scope="col">{t('audit.plan.one')}</th>
                <th scope="col">{t('audit.plan.two')}</th>
              </tr>
            </thead>
            <tbody>
              {options.map(({ bound, sizes }) => (
                <tr key={bound} data-row>
                  <th scope="row">{rate(bound)}</th>
                  {sizes.map((size, found) => (
                    <td key={found}>
                      <Button
                        look="bare"
                        className="figure"
                        onClick={() => openDialog(<StartDialog homograph={homograph} size={size} />)}
                      >
                        {number(size)}
                      </Button>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p className="hint" data-row>
            <CommandButton command="startAudit" showsKey />
          </p>
        </>
      )}
    </section>
  );
}

function Audit({ audit, isLatest }: { audit: AuditSummary; isLatest?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { id, who, at, homograph, seed, population, size, answered, stage, result } = audit;
  return (
    <article className="audit" data-latest={isLatest} data-row>
      <div className="grow">
        <p className="verdict">
          {result && t('audit.result', { low: rate(result.rate.low), high: rate(result.rate.high) })}
          {stage === 'blind' && t('audit.inProgress', { done: answered, size })}
          {stage === 'judging' && t('audit.awaitsJudging')}
        </p>
        {result && (
          <p>
            {t('audit.found', { count: result.errors, size, rate: rate(result.rate.estimate) })}{' '}
            {t('audit.left', { ...result.errorsLeft })}
          </p>
        )}
        <small>
          {t('audit.record', {
            scope: homograph ?? t('commands.allWords'),
            size,
            population,
            who,
            when: moment(at),
            seed,
          })}
        </small>
      </div>
      {!result && (
        <Button look={isLatest ? 'primary' : 'outline'} onClick={() => void resumeAudit(id)}>
          {t('audit.resume')}
        </Button>
      )}
    </article>
  );
}
