import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperation } from '../state/queries.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Field } from '../ui/Field.tsx';
import { Figures } from '../ui/Figures.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { FoundLines } from './FoundLines.tsx';
import { LabelButton } from './LabelButton.tsx';
import { useTextJob, useTexts } from './store.ts';
import { PrefixChoice, TextForm } from './TextForm.tsx';
import './mining.css';

const MOST_GENRES = 6;

export function GatherScreen(): ReactNode {
  return <OneWord>{({ form }) => <Gather homograph={form} />}</OneWord>;
}

function Gather({ homograph }: { homograph: string }): ReactNode {
  const { t } = useTranslation();
  const job = useTextJob('mining.sample', homograph);
  const sample = useOperation('mining.status', { homograph }).data?.sample;
  const [size, setSize] = useState('5000');
  const [seed, setSeed] = useState('1');
  const [genre, setGenre] = useState('');

  function start(): void {
    const { paths, prefixes } = useTexts.getState();
    job.start({
      paths,
      prefixes,
      homographs: [homograph],
      size: Number(size),
      seed,
      genre: genre.trim() || undefined,
    });
  }

  return (
    <Sheet title={<Word>{homograph}</Word>} summary={t('mining.gather.summary')} isNarrow>
      <TextForm job={job} submit={t('mining.gather.submit')} onSubmit={start}>
        <div className="form-columns">
          <Field
            label={t('mining.gather.size')}
            value={size}
            onChange={setSize}
            type="number"
            min={1}
            max={1e6}
            required
          />
          <Field
            label={t('mining.gather.seed')}
            hint={t('mining.gather.seedHint')}
            value={seed}
            onChange={setSeed}
            maxLength={100}
          />
          <Field
            label={t('mining.gather.genre')}
            hint={t('mining.gather.genreHint')}
            value={genre}
            onChange={setGenre}
          />
        </div>
        <PrefixChoice />
      </TextForm>
      <div role="status">
        {job.report?.samples.map(
          ({ matches, sampled, added }) =>
            sampled > 0 && <p key={homograph}>{t('mining.gather.done', { matches, sampled, added })}</p>,
        )}
      </div>
      <Warnings warnings={job.report?.warnings ?? []} />
      {sample && sample.size > 0 && (
        <section className="mining-outcome">
          <h3>{t('mining.gather.sample')}</h3>
          <Figures
            figures={[
              [t('counts.occurrences'), sample.size],
              [t('mining.labelled'), sample.labelled],
              ...sample.genres
                .slice(0, MOST_GENRES)
                .flatMap(({ genre, count }): [string, number][] =>
                  genre === null ? [] : [[t('mining.gather.from', { genre }), count]],
                ),
            ]}
          />
          <div className="actions leading">
            {sample.open > 0 && <LabelButton homograph={homograph} only="sampled" />}
            <CommandButton command="ratio" />
          </div>
          <FoundLines homograph={homograph} only="sampled" />
        </section>
      )}
    </Sheet>
  );
}
