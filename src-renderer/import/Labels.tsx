import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LabelInterpretation } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import type { ImportRequest } from './answers.ts';

const KEYWORD_NAMES = {
  other: () => say`Other`,
  unsure: () => say.context('meaning of a label')`Unsure`,
  ignore: () => say.context('meaning of a label')`No vote`,
};

export type LabelOverride = NonNullable<ImportRequest['labels']>[number];

const MOST_SHOWN = 300;
/** The value of the option for typing a new form. No analysis can have this name. */
const TYPED = '…';

interface Props {
  labels: readonly LabelInterpretation[];
  overrides: readonly LabelOverride[];
  /** Null for gold files, whose names are their meanings. */
  onOverride: ((label: LabelOverride) => void) | null;
}

const keyOf = ({ homograph, label }: Pick<LabelOverride, 'homograph' | 'label'>): string =>
  `${homograph ?? ''} ${label}`;

export function Labels({ labels, overrides, onOverride }: Props): ReactNode {
  // Labels with a problem come first, and keep their place once an override has solved the problem.
  const [doubtful] = useState(() => new Set<string>());
  for (const one of labels) if (one.problem !== null) doubtful.add(keyOf(one));
  const ordered = labels.toSorted((a, b) => Number(doubtful.has(keyOf(b))) - Number(doubtful.has(keyOf(a))));
  if (labels.length === 0) return null;
  return (
    <>
      <table className="import-table">
        <caption>{onOverride ? say`What each label will mean` : say`What each file will mean`}</caption>
        <thead className="muted">
          <tr>
            <th scope="col">{say`Homograph`}</th>
            <th scope="col">{onOverride ? say`Label` : say`File`}</th>
            <th scope="col" className="count">
              {say`Count`}
            </th>
            <th scope="col">{say`Meaning`}</th>
          </tr>
        </thead>
        <tbody>
          {ordered.slice(0, MOST_SHOWN).map((one) => (
            <tr key={keyOf(one)} data-problem={one.problem !== null || undefined}>
              <td>
                <bdi className="hebrew">{one.homograph}</bdi>
              </td>
              <th scope="row" title={one.problem ?? undefined}>
                {one.problem !== null && <TriangleAlert role="img" aria-label={one.problem} />}{' '}
                <bdi className="hebrew">{one.label}</bdi>
              </th>
              <td className="count">{formatNumber(one.count)}</td>
              <td>
                <span className="meaning">
                  {onOverride ? (
                    <Meaning
                      interpretation={one}
                      chosen={overrides.findLast((other) => keyOf(other) === keyOf(one))?.meaning}
                      onChoose={(meaning) =>
                        onOverride({ homograph: one.homograph, label: one.label, meaning })
                      }
                    />
                  ) : (
                    <bdi className="hebrew">{one.meaning}</bdi>
                  )}
                  {one.isNew && <small>{say`new`}</small>}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {labels.length > MOST_SHOWN && <p className="muted">{say`and ${labels.length - MOST_SHOWN} more`}</p>}
    </>
  );
}

interface MeaningProps {
  interpretation: LabelInterpretation;
  chosen: string | undefined;
  onChoose: (meaning: string) => void;
}

function Meaning({ interpretation, chosen, onChoose }: MeaningProps): ReactNode {
  const { homograph, label, meaning, analyses } = interpretation;
  const [isTyping, setIsTyping] = useState(false);
  const offered: string[] = [...analyses.map(({ pointed }) => pointed), ...Object.keys(KEYWORD_NAMES)];
  // What was typed may turn out to be another spelling of a listed analysis.
  const value = chosen !== undefined && offered.includes(chosen) ? chosen : (meaning ?? '');
  const choose = (text: string) => text.trim() && text !== chosen && onChoose(text);
  return (
    <>
      <select
        aria-label={say`What ${label} means for ${homograph}`}
        value={isTyping ? TYPED : value}
        onChange={({ target }) => {
          setIsTyping(target.value === TYPED);
          if (target.value !== TYPED) choose(target.value);
        }}
      >
        {value === '' && (
          <option value="" disabled>
            {say`Choose…`}
          </option>
        )}
        {analyses.map(({ pointed, gloss }) => (
          <option key={pointed} value={pointed}>
            {gloss ? say`${pointed} — ${gloss}` : pointed}
          </option>
        ))}
        {Object.entries(KEYWORD_NAMES).map(([keyword, getName]) => (
          <option key={keyword} value={keyword}>
            {getName()}
          </option>
        ))}
        <option value={TYPED}>{say`A new pointed form…`}</option>
      </select>
      {isTyping && (
        <input
          className="hebrew"
          dir="auto"
          aria-label={say`The pointed form for ${label}`}
          defaultValue={homograph}
          onBlur={({ target }) => target.value !== homograph && choose(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Otherwise Enter would submit the import form.
            event.preventDefault();
            choose(event.currentTarget.value);
          }}
        />
      )}
    </>
  );
}
