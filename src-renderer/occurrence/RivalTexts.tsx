import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { keepText } from './decisions.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { moment } from '../i18n/i18n.ts';
import { Button } from '../ui/Button.tsx';
import { Key } from '../ui/Key.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import './rival-texts.css';

/** Takes the stage while two edits of a sentence's text disagree. A digit keeps one of them. */
export function RivalTexts({ occurrence: { id, rivalTexts } }: { occurrence: OccurrenceView }): ReactNode {
  const { t } = useTranslation();
  const sentences = rivalTexts.map(({ sentence }) => sentence);
  return (
    <section className="rival-texts" data-occurrence={id} aria-label={t('conflicts.texts')}>
      <p role="alert">
        <strong>{t('conflicts.texts')}</strong> {t('gold.keepWhich')}
      </p>
      {rivalTexts.map(({ sentence, who, at }, index) => (
        <Button key={index} look="bare" className="rival-text" onClick={() => keepText(index)}>
          <span className="card-head">
            <Key chord={`Digit${index + 1}`} />
            <small>
              <bdi>{who}</bdi> · {moment(at)}
            </small>
          </span>
          <SentenceText sentence={sentence} comparedWith={sentences} />
        </Button>
      ))}
      <div className="stage-actions">
        <CommandButton command="rewrite" look="quiet" showsKey />
        <CommandButton command="sentenceHistory" look="quiet" showsKey />
        <CommandButton command="undo" look="quiet" showsKey />
      </div>
    </section>
  );
}
