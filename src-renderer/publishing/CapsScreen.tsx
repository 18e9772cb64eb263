import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnalysisCaps, HomographView, NeighbourShare } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { notifyOfError, openDialog } from '../state/store.ts';
import { Figure } from '../concordance/Figure.tsx';
import { phraseOf } from '../concordance/filter.ts';
import { number, rate } from '../i18n/i18n.ts';
import { commit } from '../state/writes.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { CapDialog } from './CapDialog.tsx';
import './publishing.css';

export function CapsScreen(): ReactNode {
  return <OneWord>{(homograph) => <Caps homograph={homograph} />}</OneWord>;
}

function Caps({ homograph: { form, analyses: described } }: { homograph: HomographView }): ReactNode {
  const { t } = useTranslation();
  const capAll = (
    <Button onClick={() => openDialog(<CapDialog homograph={form} neighbour={null} />)}>
      {t('caps.all')}
    </Button>
  );
  return (
    <Sheet title={<Word>{form}</Word>} summary={t('caps.summary')} tools={capAll}>
      <Answered query={useOperation('caps.view', { homograph: form })}>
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
                <p className="muted">
                  {t('caps.kept', { kept: analysis.kept, sentences: analysis.sentences })}
                </p>
                {analysis.neighbours.length > 0 && <Neighbours homograph={form} analysis={analysis} />}
              </section>
            ))}
            {waiting > 0 && <p className="hint">{t('caps.waiting', { count: waiting })}</p>}
            <p className="hint">{t('caps.hint')}</p>
          </Grid>
        )}
      </Answered>
    </Sheet>
  );
}

interface Props {
  homograph: string;
  analysis: AnalysisCaps;
}

function Neighbours({ homograph, analysis }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">{t('caps.columns.phrase')}</th>
          <th scope="col">{t('caps.columns.sentences')}</th>
          <th scope="col">{t('caps.columns.share')}</th>
          <th scope="col">{t('caps.columns.kept')}</th>
          <th scope="col">{t('caps.columns.keptShare')}</th>
          <th scope="col">{t('caps.columns.cap')}</th>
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
  const { t } = useTranslation();
  const { side, word, cap } = neighbour;
  const { digit } = analysis;
  const keptShare = neighbour.kept / (analysis.kept || 1);
  const lift = (): void =>
    void commit('caps.set', { homograph, changes: [{ digit, side, word, share: null }] }).catch(
      notifyOfError,
    );
  return (
    <tr data-row>
      <th scope="row">
        <Figure filter={{ homograph, label: digit, neighbour: { side, word } }}>
          <Word>{phraseOf(homograph, neighbour)}</Word>
        </Figure>{' '}
        {neighbour.isDominant && (
          <small className="dominant">
            <TriangleAlert /> {t('caps.dominant')}
          </small>
        )}
      </th>
      <td>{number(neighbour.sentences)}</td>
      <td>{rate(neighbour.sentences / (analysis.sentences || 1))}</td>
      <td>{number(neighbour.kept)}</td>
      <td>
        <progress aria-hidden value={keptShare} /> <b>{rate(keptShare)}</b>
      </td>
      <td>
        <Button
          look="bare"
          className="link"
          onClick={() => openDialog(<CapDialog homograph={homograph} neighbour={{ ...neighbour, digit }} />)}
        >
          {cap === null ? t('caps.set') : t('caps.atMost', { share: cap })}
        </Button>
        {cap !== null && (
          <Button look="bare" className="link" onClick={lift}>
            {t('caps.lift')}
          </Button>
        )}
      </td>
    </tr>
  );
}
