import type { ReactNode } from 'react';
import type { Question } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { BidiText } from '../ui/BidiText.tsx';
import { Choice } from '../ui/Choice.tsx';
import { findChosen, toPick, type Picks } from './answers.ts';

interface Props {
  questions: readonly Question[];
  picks: Picks;
  onPick: (picks: Picks) => void;
  shortenPaths: (text: string) => string;
}

export function Questions({ questions, picks, onPick, shortenPaths }: Props): ReactNode {
  const show = (question: Question) => (
    <div key={question.id} className="import-question">
      <small>
        <BidiText>{shortenPaths(question.file)}</BidiText>
      </small>
      <Choice
        label={<BidiText>{question.text}</BidiText>}
        value={toPick(findChosen(question, picks))}
        onChange={(pick) => onPick({ ...picks, [question.id]: pick })}
        options={question.choices.map((choice) => ({
          value: toPick(choice),
          label: <BidiText>{choice.text}</BidiText>,
        }))}
      >
        {question.examples.length > 0 && (
          <ul className="examples" aria-label={say`Examples`}>
            {question.examples.map((example) => (
              <li key={example}>
                <BidiText>{shortenPaths(example)}</BidiText>
              </li>
            ))}
          </ul>
        )}
      </Choice>
    </div>
  );
  const { open = [], remembered = [] } = Object.groupBy(questions, ({ isRemembered }) =>
    isRemembered ? 'remembered' : 'open',
  );
  return (
    <>
      {open.length > 0 && <h3>{say`Check before importing: ${open.length}`}</h3>}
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
