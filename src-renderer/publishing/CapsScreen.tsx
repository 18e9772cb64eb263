import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnalysisCaps, HomographView, NeighbourShare } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { notifyOfError, openDialog } from '../state/store.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { toPhrase } from '../concordance/filter.ts';
import { formatNumber, formatRate } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { commitEdit } from '../state/writes.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Button } from '../ui/Button.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Page } from '../ui/Page.tsx';
import { CapDialog } from './CapDialog.tsx';
import './publishing.css';

export function CapsScreen(): ReactNode {
  return <OneWord>{(homograph) => <Caps homograph={homograph} />}</OneWord>;
}

function Caps({ homograph: { form, analyses: described } }: { homograph: HomographView }): ReactNode {
  const capAll = (
    <Button onClick={() => openDialog(<CapDialog homograph={form} neighbour={null} />)}>
      {say`Cap every dominant neighbour`}
    </Button>
  );
  return (
    <Page
      title={<Word>{form}</Word>}
      summary={say`Keep one phrase from making up too much of a reading.`}
      tools={capAll}
    >
      <QueryResult query={useOperation('caps.view', { homograph: form })}>
        {({ analyses, waiting }) => (
          <Grid name={`caps ${form}`}>
            {analyses.map((analysis) => (
              <section key={analysis.digit} className="caps">
                <h3>
                  <Word>{analysis.pointed}</Word>{' '}
                  <bdi className="muted">
                    {described.find(({ digit }) => digit === analysis.digit)?.gloss}
                  </bdi>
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
      </QueryResult>
    </Page>
  );
}

interface Props {
  homograph: string;
  analysis: AnalysisCaps;
}

function Neighbours({ homograph, analysis }: Props): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">{say`Phrase`}</th>
          <th scope="col">{say`Sentences`}</th>
          <th scope="col">{say`Share`}</th>
          <th scope="col">{say`Kept`}</th>
          <th scope="col">{say`Share when published`}</th>
          <th scope="col">{say`Cap`}</th>
        </tr>
      </thead>
      <tbody>
        {analysis.neighbours.map((neighbour) => (
          <Row key={neighbour.side + neighbour.word} {...{ homograph, analysis, neighbour }} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ homograph, analysis, neighbour }: Props & { neighbour: NeighbourShare }): ReactNode {
  const { side, word, cap } = neighbour;
  const { digit } = analysis;
  const keptShare = neighbour.kept / (analysis.kept || 1);
  const lift = (): void =>
    void commitEdit('caps.set', { homograph, changes: [{ digit, side, word, share: null }] }).catch(
      notifyOfError,
    );
  return (
    <tr data-row>
      <th scope="row">
        <ConcordanceLink filter={{ homograph, label: digit, neighbour: { side, word } }}>
          <Word>{toPhrase(homograph, neighbour)}</Word>
        </ConcordanceLink>{' '}
        {neighbour.isDominant && (
          <small className="dominant">
            <TriangleAlert /> {say`dominant`}
          </small>
        )}
      </th>
      <td>{formatNumber(neighbour.sentences)}</td>
      <td>{formatRate(neighbour.sentences / (analysis.sentences || 1))}</td>
      <td>{formatNumber(neighbour.kept)}</td>
      <td>
        <progress aria-hidden value={keptShare} /> <b>{formatRate(keptShare)}</b>
      </td>
      <td>
        <Button
          look="bare"
          className="link"
          onClick={() => openDialog(<CapDialog homograph={homograph} neighbour={{ ...neighbour, digit }} />)}
        >
          {cap === null ? say.context('verb')`Cap` : say`At most ${formatRate(cap)}`}
        </Button>
        {cap !== null && (
          <Button look="bare" className="link" onClick={lift}>
            {say`Lift`}
          </Button>
        )}
      </td>
    </tr>
  );
}
