import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HomographView, Reading } from '../../src-main/api/types.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { openLines } from '../concordance/lines.ts';
import { formatRate } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { AnalysisSummary, Collocations } from '../occurrence/AnalysisSummary.tsx';
import { AnswerKey } from '../occurrence/ReadingName.tsx';
import { useOperation } from '../state/queries.ts';
import { hasDocuments, openDialog } from '../state/store.ts';
import { byUnit, formatOccurrenceCount } from '../state/wording.ts';
import { BidiText } from '../ui/BidiText.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { AnalysisDialog } from './AnalysisDialog.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { TraitList } from './Traits.tsx';
import './inventory.css';

export function InventoryScreen(): ReactNode {
  return (
    <WordPage
      summary={byUnit(
        say`A digit edits its analysis. Every edit can be undone.`,
        say`Merging an analysis into another corrects it in all of its places.`,
      )}
    >
      {(homograph) => (
        <OperationResult name="corpus.census" input={{ homograph: homograph.form }}>
          {([census]) => {
            const countLabel = (wanted: Reading): number =>
              census?.labels.find(({ label }) => label === wanted)?.count ?? 0;
            return <Inventory homograph={homograph} countLabel={countLabel} />;
          }}
        </OperationResult>
      )}
    </WordPage>
  );
}

function Inventory(props: { homograph: HomographView; countLabel: (label: Reading) => number }): ReactNode {
  const { form: homograph, analyses, guideline } = props.homograph;
  const typical = useOperation('inventory.collocations', { homograph }).data ?? null;
  const others = props.countLabel('other');
  return (
    <Grid name="inventory">
      <ul className="card-list inventory">
        {analyses.map((analysis) => {
          const { digit, naturalShare } = analysis;
          return (
            <li key={digit} data-row>
              <span className="face">
                <AnswerKey answer={digit} />
                <AnalysisSummary analysis={analysis} analyses={analyses} />
              </span>
              <span className="muted">
                {naturalShare === null
                  ? !hasDocuments() && say`natural share not given`
                  : say`${formatRate(naturalShare)} of natural text`}
              </span>
              <ConcordanceLink filter={{ homograph, label: digit }} className="button quiet">
                {formatOccurrenceCount(props.countLabel(digit))}
              </ConcordanceLink>
              {!hasDocuments() && (
                <Button onClick={() => openDialog(<AnalysisDialog homograph={homograph} digit={digit} />)}>
                  {say`Edit`}
                </Button>
              )}
              <Button
                disabled={analyses.length < 2}
                onClick={() => openDialog(<MergeDialog homograph={homograph} digit={digit} />)}
              >
                {say`Merge`}
              </Button>
              <Collocations homograph={homograph} digit={digit} collocations={typical} />
              <TraitList traits={analysis.traits} />
            </li>
          );
        })}
        {others > 0 && (
          <li data-row>
            <span className="face">
              {plural(
                others,
                byUnit(say`1 sentence is labelled “other”.`, say`1 word is labelled “other”.`),
                byUnit(
                  say`${others} sentences are labelled “other”.`,
                  say`${others} words are labelled “other”.`,
                ),
              )}
            </span>
            <Button onClick={() => openLines({ homograph, label: 'other' }, { isOffer: true })}>
              {say`Choose those that make a new analysis`}
            </Button>
          </li>
        )}
      </ul>
      {analyses.length < 2 && !hasDocuments() && (
        <p className="hint">{say`A homograph needs two analyses before a model can vote on it.`}</p>
      )}
      <div className="actions leading" data-row>
        <CommandButton command="addAnalysis" icon={Plus} showsKey />
      </div>
      <section data-row>
        <h3>{say`Guideline`}</h3>
        {guideline ? (
          <p className="guideline-text">
            <BidiText>{guideline}</BidiText>
          </p>
        ) : (
          <p className="hint">{say`None yet. A guideline says how to settle this word’s hard cases, and shows beside every sentence.`}</p>
        )}
        <CommandButton command="guideline" showsKey />
      </section>
      <section hidden={hasDocuments()}>
        <h3>{say`All words in one sheet`}</h3>
        <p className="hint">{say`Export the sheet as .xlsx or .csv, fill it in, and import it. An empty cell changes nothing, and a lone hyphen removes the text.`}</p>
        <div className="actions leading" data-row>
          <CommandButton command="exportGlosses" />
          <CommandButton command="importGlosses" />
        </div>
      </section>
    </Grid>
  );
}
