import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SuggestedWord } from '../../src-main/api/types.ts';
import { formatNumber, formatPercent } from '../i18n/locale.ts';
import { isolate, say, verbatim } from '../i18n/say.ts';
import { useHomographView } from '../state/homographs.ts';
import { runJob } from '../state/jobs.ts';
import { pushScreen } from '../state/navigation.ts';
import { refresh } from '../state/queue.ts';
import { notifyOfError } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { useTextJob, useRawText } from './store.ts';
import { TextForm } from './TextForm.tsx';
import { TextPaths } from './TextPaths.tsx';
import './mining.css';

const ORIGIN_NAMES = {
  diacritizer: () => say`Diacritizer`,
  'pointed text': () => say`Pointed text`,
  lexicon: () => say`Lexicon`,
};

export function WordsScreen(): ReactNode {
  const job = useTextJob('mining.words');
  const [only, setOnly] = useState('');
  const start = (): void =>
    job.start({ ...useRawText.getState(), only: only.split(/[\s,]+/).filter(Boolean) });
  return (
    <Page title={say`Choose words from raw text`} summary={say`A text’s frequent homographs.`} isNarrow>
      <Grid name="words">
        <TextForm job={job} submit={say`List the homographs`} onSubmit={start}>
          <div className="form-columns">
            <TextPaths list="pointed" />
            <TextPaths list="lexicons" />
            <Field
              label={say`Words in mind (optional)`}
              hint={say`Shows these alone, however rare.`}
              value={only}
              onChange={setOnly}
            />
          </div>
        </TextForm>
        {job.report && <Warnings warnings={job.report.warnings} />}
        {job.report && job.report.words.length > 0 && (
          <table className="table suggested">
            <caption className="muted">{say`The shares are rough guesses. Press a reading to leave it out.`}</caption>
            <thead>
              <tr>
                <th>{say`Word`}</th>
                <th>{say`Times`}</th>
                <th className="text">{say`Likely readings`}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {job.report.words.map((suggested) => (
                <Row key={suggested.word} {...suggested} />
              ))}
            </tbody>
          </table>
        )}
      </Grid>
    </Page>
  );
}

function Row({ word, count, readings, unpointed }: SuggestedWord): ReactNode {
  const own = useHomographView(word);
  const [dropped, setDropped] = useState<string[]>([]);
  const next = own && (own.analyses.length < 2 ? 'inventory' : 'gather');
  const lemmas = unpointed.map(({ lemma, partOfSpeech }) => `${isolate(lemma)} ${isolate(partOfSpeech)}`);

  function accept(): void {
    const kept = readings.filter(({ pointed }) => !dropped.includes(pointed));
    runJob('mining.accept', { homograph: word, readings: kept }).then(refresh).catch(notifyOfError);
  }

  return (
    <tr data-row>
      <th scope="row">
        <Word>{word}</Word>
      </th>
      <td>{formatNumber(count)}</td>
      <td className="text">
        {readings.map(({ pointed, share, from }) => {
          const isKept = own
            ? own.analyses.some((analysis) => analysis.pointed === pointed)
            : !dropped.includes(pointed);
          return (
            <Button
              key={pointed}
              look="bare"
              className="reading-chip"
              aria-pressed={isKept}
              disabled={own !== undefined}
              title={from.map((source) => ORIGIN_NAMES[source]()).join(', ')}
              onClick={() =>
                setDropped(isKept ? [...dropped, pointed] : dropped.filter((other) => other !== pointed))
              }
            >
              <Word>{pointed}</Word> <small>{formatPercent(share)}</small>
            </Button>
          );
        })}
        {unpointed.length > 0 && (
          <small className="own-line">{say`In the lexicon: ${verbatim(lemmas.join(', '))}`}</small>
        )}
        {readings.length === 0 && (
          <small>{say`No pointed form is known. Accept the word, and then add its analyses.`}</small>
        )}
      </td>
      <td className="last">
        <Button onClick={next ? () => pushScreen(next, word) : accept}>
          {next && <Check />}
          {next === 'inventory' ? say`Add analyses` : next === 'gather' ? say`Sample it` : say`Accept`}
        </Button>
      </td>
    </tr>
  );
}
