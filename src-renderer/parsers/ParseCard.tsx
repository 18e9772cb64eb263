import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analysis, DistinctParse, HomographParses, Reading } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import { openDialog } from '../state/store.ts';
import { formatOccurrenceCount } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { Key } from '../ui/Key.tsx';
import { SentenceLine, Word } from '../ui/Sentence.tsx';
import { ExamplesDialog } from './dialogs.tsx';

const STATE_NAMES = {
  expert: () => say`Mapped by hand`,
  traits: () => say`From the analyses’ traits`,
  pointing: () => say`From the pointing`,
  fitsNone: () => say`Fits none`,
  fitsOne: () => say`Only one may fit`,
  fitsSeveral: () => say`Fits several`,
};

interface Props {
  homograph: string;
  parse: DistinctParse;
  analyses: Analysis[];
  onChoose: (reading: Reading | null) => void;
}

export function ParseCard({ homograph, parse, analyses, onChoose }: Props): ReactNode {
  const { prefixes, stem, hasSuffix, lemma, partOfSpeech, features } = parse;
  const { id, count, sources, labels, reading, by, fits } = parse;
  const segments = [...prefixes, stem].join(' + ');
  const pick = (all: HomographParses) => all.parses.find((each) => each.id === id);
  const state = by ?? (fits.length === 0 ? 'fitsNone' : fits.length === 1 ? 'fitsOne' : 'fitsSeveral');
  return (
    <>
      <div className="parse">
        <p>
          <Word>{segments}</Word> <b>{partOfSpeech}</b> {hasSuffix && say`with a suffix`}{' '}
          {lemma && (
            <span className="muted">
              {say`lemma`} <Word>{lemma}</Word>
            </span>
          )}
        </p>
        <small>
          <bdi>{features.join(' · ')}</bdi>
        </small>
        <p>
          <Button
            look="link"
            title={Object.keys(sources).join(', ')}
            onClick={() =>
              openDialog(
                <ExamplesDialog homograph={homograph} title={`${segments} ${partOfSpeech}`} pick={pick} />,
              )
            }
          >
            {formatOccurrenceCount(count)}
          </Button>
          <span className="spread">
            {say`Labelled:`}
            {labels.map(({ label, count }) => (
              <span key={label}>
                <ReadingName answer={label} analyses={analyses} /> <bdi>{formatNumber(count)}</bdi>
              </span>
            ))}
          </span>
        </p>
      </div>
      <div className="examples">
        {parse.examples.map(({ id, sentence }) => (
          <SentenceLine key={id} sentence={sentence} />
        ))}
      </div>
      <div className="readings">
        {[...analyses.map(({ digit }) => digit), 'other' as const].map((choice) => (
          <Button key={choice} aria-pressed={choice === reading} onClick={() => onChoose(choice)}>
            <Key chord={`Digit${choice === 'other' ? 0 : choice}`} />{' '}
            <ReadingName answer={choice} analyses={analyses} />
            {choice === reading && <Check />}
          </Button>
        ))}
        <small>{STATE_NAMES[state]()}</small>
        {by === 'expert' && (
          <Button look="link" onClick={() => onChoose(null)}>
            {say`Forget`}
          </Button>
        )}
      </div>
    </>
  );
}
