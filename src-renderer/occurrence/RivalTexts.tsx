import type { ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { formatDateTime } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Key } from '../ui/Key.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { keepText } from './decisions.ts';
import './rival-texts.css';

/** Replaces the cards while two edits of a sentence's text disagree. A digit keeps one of them. */
export function RivalTexts({ occurrence: { id, rivalTexts } }: { occurrence: OccurrenceView }): ReactNode {
  const sentences = rivalTexts.map(({ sentence }) => sentence);
  return (
    <section className="rival-texts" data-occurrence={id} aria-label={say`The text was edited in two ways.`}>
      <p role="alert">
        <strong>{say`The text was edited in two ways.`}</strong> {say`Which one stays?`}
      </p>
      {rivalTexts.map(({ sentence, who, at }, index) => (
        <Button key={index} look="bare" className="rival-text" onClick={() => keepText(index)}>
          <span className="card-head">
            <Key chord={`Digit${index + 1}`} />
            <small>
              <bdi>{who}</bdi> · {formatDateTime(at)}
            </small>
          </span>
          <SentenceText sentence={sentence} comparedWith={sentences} />
        </Button>
      ))}
      <div className="occurrence-actions">
        <CommandButton command="rewrite" look="quiet" showsKey />
        <CommandButton command="sentenceHistory" look="quiet" showsKey />
        <CommandButton command="undo" look="quiet" showsKey />
      </div>
    </section>
  );
}
