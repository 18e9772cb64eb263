import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SuggestedWord } from '../../src-main/api/types.ts';
import { runJob } from '../state/jobs.ts';
import { descend } from '../state/navigation.ts';
import { homographOf, notifyOfError, useApp } from '../state/store.ts';
import { isolate, number, percent, t } from '../i18n/i18n.ts';
import { refresh } from '../state/queue.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { TextPaths } from './TextPaths.tsx';
import { useTextJob, useTexts } from './store.ts';
import { TextForm } from './TextForm.tsx';
import './mining.css';

const ORIGIN_NAMES = {
  diacritizer: () => t('mining.words.from.diacritizer'),
  'pointed text': () => t('mining.words.from.pointed text'),
  lexicon: () => t('mining.words.from.lexicon'),
};

export function WordsScreen(): ReactNode {
  const job = useTextJob('mining.words');
  const [only, setOnly] = useState('');
  const start = (): void => job.start({ ...useTexts.getState(), only: only.split(/[\s,]+/).filter(Boolean) });
  return (
    <Sheet title={t('commands.words')} summary={t('mining.words.summary')} isNarrow>
      <Grid name="words">
        <TextForm job={job} submit={t('mining.words.submit')} onSubmit={start}>
          <div className="form-columns">
            <TextPaths list="pointed" />
            <TextPaths list="lexicons" />
            <Field
              label={t('mining.words.only')}
              hint={t('mining.words.onlyHint')}
              value={only}
              onChange={setOnly}
            />
          </div>
        </TextForm>
        {job.report && <Warnings warnings={job.report.warnings} />}
        {job.report && job.report.words.length > 0 && (
          <table className="table suggested">
            <caption className="muted">{t('mining.words.caption')}</caption>
            <thead>
              <tr>
                <th>{t('mining.words.word')}</th>
                <th>{t('mining.words.times')}</th>
                <th className="text">{t('mining.words.readings')}</th>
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
    </Sheet>
  );
}

function Row({ word, count, readings, unpointed }: SuggestedWord): ReactNode {
  const own = useApp((state) => homographOf(state, word));
  const [dropped, setDropped] = useState<string[]>([]);
  const next = own && (own.analyses.length < 2 ? 'inventory' : 'gather');

  function accept(): void {
    const kept = readings.filter(({ pointed }) => !dropped.includes(pointed));
    runJob('mining.accept', { homograph: word, readings: kept }).then(refresh).catch(notifyOfError);
  }

  return (
    <tr data-row>
      <th scope="row">
        <Word>{word}</Word>
      </th>
      <td>{number(count)}</td>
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
              <Word>{pointed}</Word> <small>{percent(share)}</small>
            </Button>
          );
        })}
        {unpointed.length > 0 && (
          <small className="lemmas">
            {t('mining.words.lexicon', {
              lemmas: unpointed
                .map(({ lemma, partOfSpeech }) => `${isolate(lemma)} ${isolate(partOfSpeech)}`)
                .join(', '),
            })}
          </small>
        )}
        {readings.length === 0 && <small>{t('mining.words.noReadings')}</small>}
      </td>
      <td className="last">
        <Button onClick={next ? () => descend(next, word) : accept}>
          {next && <Check />}
          {t(
            next === 'inventory'
              ? 'mining.words.inventory'
              : next === 'gather'
                ? 'mining.words.gather'
                : 'mining.words.accept',
          )}
        </Button>
      </td>
    </tr>
  );
}
