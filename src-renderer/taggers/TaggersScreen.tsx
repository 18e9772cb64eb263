import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Agreement } from '../../src-main/api/types.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { pickExportTarget } from '../host/pick.ts';
import { formatDecimal, formatNumber, formatRate, NO_VALUE } from '../i18n/locale.ts';
import { formatSourceName, plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { useOperation } from '../state/queries.ts';
import { homographsOf, notify, notifyOfError, sourcesOf, useApp } from '../state/store.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page, WordTitle } from '../ui/Page.tsx';

/** A crowd has thousands of pairs, so only the pairs that share the most sentences are shown. */
const PAIRS_SHOWN = 100;

export function TaggersScreen(): ReactNode {
  const word = useApp((state) => state.word);
  const hasVotes = useApp((state) =>
    homographsOf(state).some(
      ({ form, reliability }) =>
        (word ?? form) === form &&
        sourcesOf(state).some(({ name, kind }) => kind === 'tagger' && Object.hasOwn(reliability, name)),
    ),
  );
  return (
    <Page
      title={<WordTitle word={word} />}
      summary={say`How far the taggers agree, and how often each is right.`}
      tools={<CommandButton command="imports" look="quiet" />}
    >
      {hasVotes ? (
        <AgreementTables homograph={word ?? undefined} />
      ) : (
        <EmptyState
          icon={Users}
          title={say`No tagger has voted here`}
          text={say`Import your taggers’ sheets to see their agreement and accuracy.`}
        >
          <CommandButton command="import" look="primary" showsKey />
          {word !== null && <CommandButton command="allWords" showsKey />}
        </EmptyState>
      )}
    </Page>
  );
}

async function saveReport(source: string): Promise<void> {
  const defaultPath = `${source.replace(/[^\p{L}\p{N} _-]/gu, '_')} overruled.csv`;
  const target = await pickExportTarget({
    title: say`Overruled votes of ${formatSourceName(source)}, on all words`,
    extensions: ['csv'],
    defaultPath,
  });
  if (!target) return;
  const count = await runJob('taggers.report', { source, ...target });
  notify({
    text: plural(
      count,
      say`Exported 1 sentence to ${target.path}`,
      say`Exported ${count} sentences to ${target.path}`,
    ),
  });
}

function AgreementTables({ homograph }: { homograph: string | undefined }): ReactNode {
  return (
    <QueryResult query={useOperation('agreement', { homograph })}>
      {({ krippendorffAlpha: alpha, sentences, sources, pairs }) => (
        <Grid name="taggers">
          <p className="headline">
            <b>{alpha === null ? say`undefined` : formatDecimal(alpha, 3)}</b> {say`Krippendorff’s alpha`}
          </p>
          <p className="muted">
            {say`Sentences with two answers or more: ${sentences.used}. Left out for having only one: ${sentences.leftOut}.`}{' '}
            {alpha === null &&
              (sentences.used === 0
                ? say`Alpha needs sentences that two taggers answered.`
                : say`All the answers are alike, so chance alone would give full agreement.`)}
          </p>
          <section>
            <h3>{say`Each tagger`}</h3>
            <table className="table">
              <thead>
                <tr>
                  <th scope="col">{say`Tagger`}</th>
                  <th scope="col">{say`Answers`}</th>
                  <th scope="col">{say`Estimated accuracy`}</th>
                  <th scope="col">{say`95% interval`}</th>
                  <th scope="col">{say`Overruled`}</th>
                  <th scope="col">{say`To send back`}</th>
                </tr>
              </thead>
              <tbody>
                {sources
                  .toSorted((a, b) => a.source.localeCompare(b.source))
                  .map(({ source, votes, accuracy, overruled }) => (
                    <tr key={source} data-row>
                      <th scope="row">
                        <bdi>{source}</bdi>
                      </th>
                      <td>
                        <ConcordanceLink
                          filter={{ homograph, votes: [{ source, answer: 'any' }] }}
                          count={votes}
                        />
                      </td>
                      <td>{accuracy ? <b>{formatRate(accuracy.estimate)}</b> : NO_VALUE}</td>
                      <td>
                        {accuracy
                          ? say`${formatRate(accuracy.low)} to ${formatRate(accuracy.high)}`
                          : say`nothing to check by`}
                      </td>
                      <td>
                        <ConcordanceLink
                          filter={{ homograph, votes: [{ source, answer: 'against' }] }}
                          count={overruled}
                        />
                      </td>
                      <td>
                        <Button
                          look="bare"
                          className="link"
                          onClick={() => void saveReport(source).catch(notifyOfError)}
                        >
                          {say`Save a report`}
                        </Button>
                      </td>
                    </tr>
                  ))}
              </tbody>
            </table>
          </section>
          {pairs.length > 0 && <Pairs homograph={homograph} pairs={pairs} />}
        </Grid>
      )}
    </QueryResult>
  );
}

function Pairs({
  homograph,
  pairs,
}: Pick<Agreement, 'pairs'> & { homograph: string | undefined }): ReactNode {
  const shown = pairs.toSorted((a, b) => b.shared - a.shared).slice(0, PAIRS_SHOWN);
  return (
    <section>
      <h3>{say`Each pair`}</h3>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">{say`Pair`}</th>
            <th scope="col">{say`Both answered`}</th>
            <th scope="col">{say`Agreed`}</th>
            <th scope="col">{say`Expected by chance`}</th>
            <th scope="col">{say`Cohen’s kappa`}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ first, second, shared, agreed, expectedByChance, cohenKappa }) => (
            <tr key={JSON.stringify([first, second])} data-row>
              <th scope="row">
                <bdi>{first}</bdi> · <bdi>{second}</bdi>
              </th>
              <td>
                <ConcordanceLink
                  filter={{ homograph, votes: [first, second].map((source) => ({ source, answer: 'any' })) }}
                  count={shared}
                />
              </td>
              <td>{formatNumber(agreed)}</td>
              <td>{formatDecimal(expectedByChance, 1)}</td>
              <td>{cohenKappa === null ? say`undefined` : <b>{formatDecimal(cohenKappa, 3)}</b>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pairs.length > shown.length && (
        <p className="hint">
          {plural(
            pairs.length - shown.length,
            say`1 more pair has fewer sentences in common.`,
            say`${pairs.length - shown.length} more pairs have fewer sentences in common.`,
          )}
        </p>
      )}
      {shown.some(({ cohenKappa }) => cohenKappa === null) && (
        <p className="hint">{say`Kappa is undefined where chance alone would have a pair agree on everything.`}</p>
      )}
    </section>
  );
}
