import { useState, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Field } from '../ui/Field.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { FoundLines, LabelButton } from './FoundLines.tsx';
import { useTextJob, useRawText } from './store.ts';
import { PrefixChoice, TextForm } from './TextForm.tsx';
import './mining.css';

const MOST_GENRES = 6;

export function GatherScreen(): ReactNode {
  return (
    <WordPage summary={say`A uniform sample of its sentences, without duplicates.`} isNarrow>
      {({ form }) => <Gather homograph={form} />}
    </WordPage>
  );
}

function Gather({ homograph }: { homograph: string }): ReactNode {
  const job = useTextJob('mining.sample', homograph);
  const sample = useOperation('mining.status', { homograph }).data?.sample;
  const drawn = job.report?.samples[0];
  const [size, setSize] = useState('5000');
  const [seed, setSeed] = useState('1');
  const [genre, setGenre] = useState('');

  function start(): void {
    const { paths, prefixes } = useRawText.getState();
    const settings = { size: Number(size), seed, genre: genre.trim() || undefined };
    job.start({ paths, prefixes, homographs: [homograph], ...settings });
  }

  return (
    <>
      <TextForm job={job} submit={say`Draw the sample`} onSubmit={start}>
        <div className="form-columns">
          <Field
            label={say`Sentences`}
            value={size}
            onChange={setSize}
            type="number"
            min={1}
            max={1e6}
            required
          />
          <Field
            label={say`Seed`}
            hint={say`The same seed draws the same sentences.`}
            value={seed}
            onChange={setSeed}
            maxLength={100}
          />
          <Field
            label={say`Genre (optional)`}
            hint={say`Otherwise, the folder’s name.`}
            value={genre}
            onChange={setGenre}
          />
        </div>
        <PrefixChoice />
      </TextForm>
      <div role="status">
        {drawn && drawn.sampled > 0 && (
          <p>{say`Matches in the text: ${drawn.matches}. Drawn: ${drawn.sampled}. New to the corpus: ${drawn.added}.`}</p>
        )}
      </div>
      <Warnings warnings={job.report?.warnings ?? []} />
      {sample && sample.size > 0 && (
        <section className="mining-outcome">
          <h3>{say`The sample`}</h3>
          <Figures
            figures={[
              [say`sentences`, sample.size],
              [say`labelled`, sample.labelled],
              ...sample.genres
                .slice(0, MOST_GENRES)
                .flatMap(({ genre, count }): [string, number][] =>
                  genre === null ? [] : [[say`from ${genre}`, count]],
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
    </>
  );
}
