import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Agreement } from '../../src-main/api/types.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { announceExport } from '../export/announce.ts';
import { pickSaveTarget } from '../host/pick.ts';
import { formatDecimal, formatNumber, formatRate, NO_VALUE, formatScore } from '../i18n/locale.ts';
import { formatSourceName, plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { hasDocuments, homographsOf, notifyOfError, sourcesOf, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page, WordTitle } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';

/** A crowd has thousands of pairs, so only the pairs that share the most sentences are shown. */
const PAIRS_SHOWN = 100;

export function TaggersScreen(): ReactNode {
  const word = useApp((state) => state.word);
  const homograph = word ?? undefined;
  const hasVotes = useApp((state) =>
    hasDocuments(state)
      ? sourcesOf(state).some(({ kind }) => kind === 'tagger')
      : homographsOf(state).some(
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
        <OperationResult name="agreement" input={{ homograph }}>
          {(agreement) => <AgreementTables homograph={homograph} agreement={agreement} />}
        </OperationResult>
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
  const title = say`Overruled votes of ${formatSourceName(source)}, on all words`;
  const target = await pickSaveTarget(title, `${source.replace(/[^\p{L}\p{N} _-]/gu, '_')} overruled`, 'csv');
  if (!target) return;
  announceExport({ sentences: await runJob('taggers.report', { source, ...target }), path: target.path });
}

interface Props {
  homograph: string | undefined;
  agreement: Agreement;
}

function AgreementTables({ homograph, agreement }: Props): ReactNode {
  const { krippendorffAlpha: alpha, sentences, sources, pairs } = agreement;
  const linkToVotes = (source: string, answer: 'any' | 'against', count: number): ReactNode => (
    <ConcordanceLink filter={{ homograph, votes: [{ source, answer }] }} count={count} />
  );
  return (
    <Grid name="taggers">
      <p className="headline">
        <b>{alpha === null ? say`undefined` : formatScore(alpha)}</b> {say`Krippendorff’s alpha`}
      </p>
      <p className="muted">
        {byUnit(
          say`Sentences with two answers or more: ${sentences.used}. Left out for having only one: ${sentences.leftOut}.`,
          say`Words with two answers or more: ${sentences.used}. Left out for having only one: ${sentences.leftOut}.`,
        )}{' '}
        {alpha === null &&
          (sentences.used === 0
            ? say`Alpha needs sentences that two taggers answered.`
            : say`All the answers are alike, so chance alone would give full agreement.`)}
      </p>
      <section>
        <h3>{say`Each tagger`}</h3>
        <DataTable
          rows={sources.toSorted((a, b) => a.source.localeCompare(b.source))}
          keyOf={(row) => row.source}
          columns={[
            { heading: say`Tagger`, cell: (row) => <bdi>{row.source}</bdi> },
            { heading: say`Answers`, cell: (row) => linkToVotes(row.source, 'any', row.votes) },
            {
              heading: say`Estimated accuracy`,
              cell: ({ accuracy }) => (accuracy ? <b>{formatRate(accuracy.estimate)}</b> : NO_VALUE),
            },
            {
              heading: say`95% interval`,
              cell: ({ accuracy }) =>
                accuracy
                  ? say`${formatRate(accuracy.low)} to ${formatRate(accuracy.high)}`
                  : say`nothing to check by`,
            },
            { heading: say`Overruled`, cell: (row) => linkToVotes(row.source, 'against', row.overruled) },
            {
              heading: say`To send back`,
              cell: ({ source }) => (
                <Button
                  look="link"
                  onClick={() => void saveReport(source).catch(notifyOfError)}
                >{say`Save a report`}</Button>
              ),
            },
          ]}
        />
      </section>
      {pairs.length > 0 && <Pairs homograph={homograph} agreement={agreement} />}
    </Grid>
  );
}

function Pairs({ homograph, agreement: { pairs } }: Props): ReactNode {
  const shown = pairs.toSorted((a, b) => b.shared - a.shared).slice(0, PAIRS_SHOWN);
  const hidden = pairs.length - shown.length;
  return (
    <section>
      <h3>{say`Each pair`}</h3>
      <DataTable
        rows={shown}
        keyOf={({ first, second }) => JSON.stringify([first, second])}
        columns={[
          {
            heading: say`Pair`,
            cell: ({ first, second }) => (
              <>
                <bdi>{first}</bdi> · <bdi>{second}</bdi>
              </>
            ),
          },
          {
            heading: say`Both answered`,
            cell: ({ first, second, shared }) => (
              <ConcordanceLink
                filter={{ homograph, votes: [first, second].map((source) => ({ source, answer: 'any' })) }}
                count={shared}
              />
            ),
          },
          { heading: say`Agreed`, cell: (pair) => formatNumber(pair.agreed) },
          { heading: say`Expected by chance`, cell: (pair) => formatDecimal(pair.expectedByChance, 1) },
          {
            heading: say`Cohen’s kappa`,
            cell: ({ cohenKappa }) =>
              cohenKappa === null ? say`undefined` : <b>{formatScore(cohenKappa)}</b>,
          },
        ]}
      />
      {hidden > 0 && (
        <p className="hint">
          {plural(
            hidden,
            say`1 more pair has fewer sentences in common.`,
            say`${hidden} more pairs have fewer sentences in common.`,
          )}
        </p>
      )}
      {shown.some(({ cohenKappa }) => cohenKappa === null) && (
        <p className="hint">{say`Kappa is undefined where chance alone would have a pair agree on everything.`}</p>
      )}
    </section>
  );
}
