import { ArrowRight, Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analysis } from '../../src-main/api/types.ts';
import { LineBox, lineId } from '../concordance/Line.tsx';
import { useLines } from '../concordance/store.ts';
import { plural, say } from '../i18n/say.ts';
import { describeErrorsLeft } from '../occurrence/errors-left.ts';
import { AnswerKey, ReadingName } from '../occurrence/ReadingName.tsx';
import { useAnalyses } from '../state/homographs.ts';
import { useSummaries } from '../state/progress.ts';
import { useReview } from '../state/review.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Key } from '../ui/Key.tsx';
import { PageHeader } from '../ui/Page.tsx';
import { SentenceLine, SentenceText } from '../ui/Sentence.tsx';
import { isAddingAnalysis, listVisibleLines, setOutcome, nextFamily, pickLine, toggleLine } from './page.ts';
import { Reason } from './Reason.tsx';
import { isChanged, LINE_KEYS, useFamily, type Outcome, type PageLine } from './store.ts';
import './family.css';

export function FamilyScreen(): ReactNode {
  const page = useFamily((state) => state.page);
  const next = useFamily(nextFamily);
  const room = useLines(({ pageSize }) => pageSize);
  const analyses = useAnalyses(page?.subject.homograph);
  if (!page) return null;
  const { subject, lines, passed, cursor } = page;
  const shown = listVisibleLines(page, room);
  const picked = cursor === null ? undefined : shown[cursor];
  const corrected = shown.filter(isChanged).length;
  const confirmed = shown.filter(({ outcome }) => outcome !== null).length - corrected;
  const place = { first: passed + 1, last: passed + shown.length, total: passed + lines.length };
  const isAdding = isAddingAnalysis();
  return (
    <main className="list-screen family" data-proposal={page.reading}>
      <PageHeader
        title={
          <span role="alert">
            <Reason subject={subject} />
          </span>
        }
      />
      <div className="toolbar">
        <CommandButton command="applyPage" look="primary" showsKey>
          {isAdding
            ? plural(
                corrected,
                say`Add an analysis for 1 sentence`,
                say`Add an analysis for ${corrected} sentences`,
              )
            : say`Correct ${corrected}, confirm ${confirmed}`}
        </CommandButton>
        <CommandButton command="togglePage" look="quiet" className="optional" showsKey />
        <CommandButton command="back" look="quiet" showsKey>
          {say`Dismiss`}
        </CommandButton>
        <p className="grow muted">
          {shown.length < place.total && say`${place.first} to ${place.last} of ${place.total}`}
          {next && shown.length === lines.length && (
            <span className="optional">
              {passed > 0 && ' · '}
              {say`Next:`} <Reason subject={next} />
            </span>
          )}
        </p>
      </div>
      <LineBox aria-label={say`The family’s sentences`} cursor={picked ? cursor : null}>
        {shown.map((line, index) => (
          <Line key={line.occurrence.id} {...{ line, index, analyses }} isPicked={line === picked} />
        ))}
      </LineBox>
      <section className="family-foot" aria-label={say`The sentence`}>
        <div className="full-sentence" tabIndex={0}>
          {picked ? (
            <SentenceText sentence={picked.occurrence.sentence} />
          ) : (
            <>
              <p className="muted">
                {isAdding
                  ? say`A line’s letter takes it out of the new analysis, or puts it in. You can edit the pointing next.`
                  : say`Each line shows the reading that it will get. Its letter spares or changes it, and a digit then gives it any other.`}
              </p>
              <ErrorsLeft />
            </>
          )}
        </div>
        {!isAdding && (
          <div className="occurrence-actions optional">
            {[...analyses.map(({ digit }) => digit), 'other' as const].map((reading) => (
              <Button
                key={reading}
                look="quiet"
                disabled={!picked}
                onClick={() => setOutcome(cursor, reading)}
              >
                <ReadingName answer={reading} analyses={analyses} />
                <AnswerKey answer={reading} />
              </Button>
            ))}
            <CommandButton command="leaveUndecided" look="quiet" showsKey />
          </div>
        )}
      </section>
    </main>
  );
}

/** Pages can follow one another for long, and the expert must still know when to stop. */
function ErrorsLeft(): ReactNode {
  const scope = useReview((state) => state.scope.homograph);
  return <p className="muted optional">{describeErrorsLeft(useSummaries(scope))}</p>;
}

function Line(props: { line: PageLine; index: number; isPicked: boolean; analyses: Analysis[] }): ReactNode {
  const { line, index, isPicked, analyses } = props;
  const { occurrence, outcome } = line;
  const Sign = outcome === null ? CircleHelp : isChanged(line) ? ArrowRight : Check;
  return (
    <div
      id={lineId(index)}
      role="option"
      aria-selected={isChanged(line)}
      className="line"
      data-line={occurrence.id}
      data-outcome={outcome ?? undefined}
      data-current={isPicked || undefined}
      onClick={({ target }) => ((target as Element).closest('.outcome') ? toggleLine : pickLine)(index)}
    >
      <span className="outcome">
        <Key chord={LINE_KEYS[index] ?? ''} />
        <Sign className={isChanged(line) ? 'mirrored' : ''} />
        <OutcomeName outcome={outcome} analyses={analyses} />
      </span>
      <SentenceLine sentence={occurrence.sentence} />
    </div>
  );
}

function OutcomeName({ outcome, analyses }: { outcome: Outcome; analyses: Analysis[] }): ReactNode {
  if (outcome === null) return say.context('one sentence')`Undecided`;
  return outcome === 'new' ? say`New analysis` : <ReadingName answer={outcome} analyses={analyses} />;
}
