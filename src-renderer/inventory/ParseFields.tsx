import { greatestIndex } from 'd3-array';
import { Plus, X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { isModernHebrew, listPermittedFeatures } from '../../src-main/concepts/hebrew-treebank-rules.ts';
import {
  nameTokenParse,
  PARTS_OF_SPEECH,
  readTokenParse,
  splitFeature,
  type Segment,
} from '../../src-main/concepts/token-parse.ts';
import { say } from '../i18n/say.ts';
import { ParseSummary } from '../occurrence/ParseSummary.tsx';
import { Button } from '../ui/Button.tsx';
import { dropUnfitFeatures, readDraft, type SegmentDraft } from './parse-draft.ts';
import './parse-fields.css';

/** `formerTag` is the tag that its features were last fitted to. */
type Row = SegmentDraft & { formerTag: string };

/** The features end in a space, ready for another. */
function toRow({ features, ...rest }: Segment): Row {
  return {
    ...rest,
    features: features.map((feature) => `${feature} `).join(''),
    formerTag: rest.partOfSpeech,
  };
}

const EMPTY_ROW: Row = { form: '', lemma: '', partOfSpeech: '', features: '', formerTag: '' };

interface Props {
  /** Only its first value is read. */
  name: string;
  onChange: (name: string) => void;
  /** Shown under the preview. */
  children?: ReactNode;
}

/** A row of fields for each of a token's words, and a preview of what has changed. */
export function ParseFields({ name, onChange, children }: Props): ReactNode {
  const [present] = useState(name);
  const [rows, storeRows] = useState(() => readTokenParse(present).map(toRow));
  const [active, setActive] = useState(() => greatestIndex(rows, ({ form }) => form.length) ?? 0);

  const isHebrew = isModernHebrew(rows.map(({ form }) => form));
  const settle = (row: Row): Row => {
    const segment = readDraft(row);
    if (!PARTS_OF_SPEECH.includes(segment.partOfSpeech)) return row;
    return toRow(isHebrew ? dropUnfitFeatures(segment, row.formerTag) : segment);
  };
  const toName = (edited: Row[]): string => nameTokenParse(edited.map((row) => readDraft(settle(row))));
  function setRows(edited: Row[]): void {
    storeRows(edited);
    if (toName(edited) !== toName(rows)) onChange(toName(edited));
  }
  const update = (at: number, row: Row): void => setRows(rows.with(at, row));
  const headings = {
    form: say`Form`,
    lemma: say`Lemma`,
    partOfSpeech: say`Part of speech`,
    features: say`Features`,
  };
  const fields = Object.keys(headings) as (keyof SegmentDraft)[];
  const activeRow = rows[active];

  return (
    <>
      <div className="parse-fields">
        {fields.map((field) => (
          <b key={field}>{headings[field]}</b>
        ))}
        <Button
          look="quiet"
          aria-label={say`Add a word`}
          title={say`Add a word`}
          onClick={() => setRows(rows.toSpliced(active + 1, 0, EMPTY_ROW))}
        >
          <Plus />
        </Button>
        {rows.map((row, at) => (
          <div key={at} role="group" aria-label={say`Word ${at + 1}`} onFocus={() => setActive(at)}>
            {fields.map((field) => (
              <input
                key={field}
                name={field}
                aria-label={headings[field]}
                className={field === 'form' || field === 'lemma' ? 'hebrew' : undefined}
                dir={field === 'form' || field === 'lemma' ? 'auto' : 'ltr'}
                autoComplete="off"
                spellCheck={false}
                autoFocus={at === active && field === 'partOfSpeech'}
                value={row[field]}
                onChange={({ target }) => update(at, { ...row, [field]: target.value })}
                onFocus={({ target }) => placeCaret(target)}
                onBlur={() => update(at, settle(row))}
                onKeyDown={moveBetweenRows}
              />
            ))}
            <Button
              look="quiet"
              aria-label={say`Remove the word`}
              title={say`Remove the word`}
              disabled={rows.length === 1}
              onClick={() => setRows(rows.toSpliced(at, 1))}
            >
              <X />
            </Button>
          </div>
        ))}
      </div>
      {isHebrew && activeRow && (
        <FeatureChoices
          segment={readDraft(settle(activeRow))}
          onType={(word) =>
            update(active, settle({ ...activeRow, features: `${activeRow.features} ${word}` }))
          }
        />
      )}
      <p className="hint">
        {say`Tab and the up and down arrows move between the fields. A tag’s first letters are enough. Among the features, ${'fem'} sets ${'Gender=Fem'}, and ${'-gender'} removes it.`}
      </p>
      <div className="parse-preview">
        <ParseSummary name={name} rivals={[present]} />
        {children}
      </div>
    </>
  );
}

/** Typing replaces a field, but adds to the features. */
function placeCaret(input: HTMLInputElement): void {
  if (input.name !== 'features') input.select();
  // Tab selects the whole field once it has the focus.
  else queueMicrotask(() => input.setSelectionRange(input.value.length, input.value.length));
}

function moveBetweenRows(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  const input = event.currentTarget;
  const column = [...(input.form?.querySelectorAll<HTMLInputElement>(`input[name=${input.name}]`) ?? [])];
  column[column.indexOf(input) + (event.key === 'ArrowUp' ? -1 : 1)]?.focus();
}

/** The features that the tag takes, or the tags while none is typed. The keyboard types them, so Tab passes over these. */
function FeatureChoices({
  segment,
  onType,
}: {
  segment: Segment;
  onType: (word: string) => void;
}): ReactNode {
  const { partOfSpeech, features } = segment;
  if (!PARTS_OF_SPEECH.includes(partOfSpeech))
    return (
      <div className="feature-choices" dir="ltr">
        {PARTS_OF_SPEECH.join(' · ')}
      </div>
    );
  const byName = Map.groupBy(listPermittedFeatures(partOfSpeech), (feature) => splitFeature(feature)[0]);
  return (
    <div className="feature-choices" dir="ltr">
      {Array.from(byName, ([name, choices]) => (
        <span key={name}>
          {name}
          {choices.map((feature) => (
            <Button
              key={feature}
              look="bare"
              tabIndex={-1}
              aria-label={feature}
              aria-pressed={features.includes(feature)}
              onClick={() => onType(features.includes(feature) ? `-${feature}` : feature)}
            >
              {splitFeature(feature)[1]}
            </Button>
          ))}
        </span>
      ))}
    </div>
  );
}
