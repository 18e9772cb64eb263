import type { ReactNode } from 'react';
import type { Question } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { BidiText } from '../ui/BidiText.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Path } from '../ui/Path.tsx';
import { findChosen, type Picks } from './answers.ts';

interface Props {
  questions: readonly Question[];
  picks: Picks;
  onPick: (picks: Picks) => void;
  shortenPaths: (text: string) => string;
}

export function Questions({ questions, picks, onPick, shortenPaths }: Props): ReactNode {
  const show = (question: Question) => (
    <div key={question.id} className="import-question">
      <Path path={shortenPaths(question.file)} />
      <Choice
        label={<BidiText>{question.text}</BidiText>}
        value={findChosen(question, picks).value}
        onChange={(pick) => onPick({ ...picks, [question.id]: pick })}
        options={question.choices.map((choice) => ({
          value: choice.value,
          label: <BidiText>{choice.text}</BidiText>,
        }))}
      >
        {question.reason && (
          <p className="muted">
            <BidiText>{question.reason}</BidiText>
          </p>
        )}
        <table className="examples" aria-label={say`Examples`}>
          <tbody>
            {question.examples.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <BidiText>{shortenPaths(cell)}</BidiText>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Choice>
    </div>
  );
  const { open = [], remembered = [] } = Object.groupBy(questions, ({ isRemembered }) =>
    isRemembered ? 'remembered' : 'open',
  );
  return (
    <>
      {open.length > 0 && <h3>{say`Questions before importing: ${open.length}`}</h3>}
      {open.map(show)}
      {remembered.length > 0 && (
        <details className="import-remembered">
          <summary>{say`Answered as in an earlier import: ${remembered.length}`}</summary>
          {remembered.map(show)}
        </details>
      )}
    </>
  );
}
