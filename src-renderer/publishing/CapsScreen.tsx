import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnalysisCaps, HomographView, NeighbourShare } from '../../src-main/api/types.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { toPhrase } from '../concordance/filter.ts';
import { formatNumber, formatRate } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { notifyOfError, openDialog } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';
import { Button } from '../ui/Button.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { CapDialog } from './CapDialog.tsx';
import './publishing.css';

export function CapsScreen(): ReactNode {
  return (
    <WordPage
      summary={say`Keep one phrase from making up too much of a reading.`}
      tools={({ form }) => (
        <Button onClick={() => openDialog(<CapDialog homograph={form} neighbour={null} />)}>
          {say`Cap every dominant neighbour`}
        </Button>
      )}
    >
      {(homograph) => <Caps homograph={homograph} />}
    </WordPage>
  );
}

function Caps({ homograph: { form, analyses: described } }: { homograph: HomographView }): ReactNode {
  return (
    <OperationResult name="caps.view" input={{ homograph: form }}>
      {({ analyses, waiting }) => (
        <Grid name={`caps ${form}`}>
          {analyses.map((analysis) => (
            <section key={analysis.digit} className="caps">
              <h3>
                <Word>{analysis.pointed}</Word>{' '}
                <bdi className="muted">{described.find(({ digit }) => digit === analysis.digit)?.gloss}</bdi>
              </h3>
              <p className="muted">{say`${analysis.kept} of ${analysis.sentences} sentences are kept`}</p>
              {analysis.neighbours.length > 0 && <Neighbours homograph={form} analysis={analysis} />}
            </section>
          ))}
          {waiting > 0 && (
            <p className="hint">
              {plural(
                waiting,
                say`1 labelled sentence may not enter gold yet, and is not counted here.`,
                say`${waiting} labelled sentences may not enter gold yet, and are not counted here.`,
              )}
            </p>
          )}
          <p className="hint">{say`A cap only leaves sentences out of what is published. It changes no label and no natural ratio, and it can be lifted or undone.`}</p>
        </Grid>
      )}
    </OperationResult>
  );
}

function Neighbours({ homograph, analysis }: { homograph: string; analysis: AnalysisCaps }): ReactNode {
  const { digit, sentences, kept, neighbours } = analysis;
  const renderPhrase = ({ side, word, isDominant }: NeighbourShare): ReactNode => (
    <>
      <ConcordanceLink filter={{ homograph, label: digit, neighbour: { side, word } }}>
        <Word>{toPhrase(homograph, { side, word })}</Word>
      </ConcordanceLink>{' '}
      {isDominant && (
        <small className="dominant">
          <TriangleAlert /> {say`dominant`}
        </small>
      )}
    </>
  );
  const renderShare = (share: number): ReactNode => (
    <>
      <progress aria-hidden value={share} /> <b>{formatRate(share)}</b>
    </>
  );
  function renderCap(neighbour: NeighbourShare): ReactNode {
    const { side, word, cap } = neighbour;
    const edit = () => openDialog(<CapDialog homograph={homograph} neighbour={{ ...neighbour, digit }} />);
    const lift = () => commitEdit('caps.set', { homograph, changes: [{ digit, side, word, share: null }] });
    return (
      <>
        <Button look="link" onClick={edit}>
          {cap === null ? say.context('verb')`Cap` : say`At most ${formatRate(cap)}`}
        </Button>
        {cap !== null && (
          <Button look="link" onClick={() => void lift().catch(notifyOfError)}>{say`Lift`}</Button>
        )}
      </>
    );
  }
  return (
    <DataTable
      rows={neighbours}
      keyOf={({ side, word }) => side + word}
      columns={[
        { heading: say`Phrase`, cell: renderPhrase },
        { heading: say`Sentences`, cell: (row) => formatNumber(row.sentences) },
        { heading: say`Share`, cell: (row) => formatRate(row.sentences / (sentences || 1)) },
        { heading: say`Kept`, cell: (row) => formatNumber(row.kept) },
        { heading: say`Share when published`, cell: (row) => renderShare(row.kept / (kept || 1)) },
        { heading: say`Cap`, cell: renderCap },
      ]}
    />
  );
}
