import { Check, Eye, SkipBack } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answer, AuditView } from '../../src-main/api/types.ts';
import { homographOf, useApp } from '../app/store.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { AnalysisFace } from '../review/Cards.tsx';
import { Guideline } from '../review/Guideline.tsx';
import { Page } from '../review/Stage.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Key } from '../ui/Key.tsx';
import { SheetHeader } from '../ui/Sheet.tsx';
import { answerBlind, blindSentence, unanswered, useBlind } from './blind.ts';
import './audit.css';

/** It shows only what the audit gives it: no id, no label, no vote and no points. */
export function BlindScreen(): ReactNode {
  const { t } = useTranslation();
  const state = useBlind();
  const sentence = blindSentence(state);
  const size = state.audit?.size ?? 0;
  const left = unanswered(state);
  return (
    <>
      <div className="margin">
        <p className="blind-note">{t('audit.blindNote')}</p>
        <Guideline word={sentence?.homograph ?? null} />
      </div>
      <main className="blind">
        <SheetHeader
          title={t('audit.blind')}
          summary={t('audit.answered', { done: size - left, size })}
          tools={<progress aria-label={t('audit.blind')} value={size - left} max={size} />}
        />
        {sentence ? (
          <Question {...sentence} />
        ) : (
          <div className="centred">
            <EmptyState
              icon={left > 0 ? SkipBack : Eye}
              title={t(left > 0 ? 'end.skipped.title' : 'audit.allRead')}
              text={left > 0 ? t('end.skipped.text', { count: left }) : t('audit.allReadText')}
            >
              <CommandButton command="finishBlind" look="primary" showsKey>
                {t(left > 0 ? 'end.skipped.back' : 'commands.finishBlind')}
              </CommandButton>
              <CommandButton command="previousBlind" showsKey />
            </EmptyState>
          </div>
        )}
      </main>
    </>
  );
}

function Question({ place, homograph, context, answer }: AuditView['blind'][number]): ReactNode {
  const { t } = useTranslation();
  const analyses = useApp((state) => homographOf(state, homograph)?.analyses) ?? [];
  const card = (choice: Answer, chord: string | null, face: ReactNode): ReactNode => (
    <Button
      key={choice}
      look="bare"
      className="card"
      data-reading={choice}
      aria-pressed={answer === choice}
      onClick={() => answerBlind(choice)}
    >
      <span className="card-head">
        {chord && <Key chord={chord} />}
        {answer === choice && (
          <span className="badge label">
            <Check />
            {t('audit.yours')}
          </span>
        )}
      </span>
      {face}
    </Button>
  );
  return (
    <div className="stage" data-place={place}>
      <Page sentence={context} />
      <div className="cards" role="group" aria-label={t('review.analyses')}>
        {analyses.map((analysis) =>
          card(
            analysis.digit,
            analysis.digit <= 9 ? `Digit${analysis.digit}` : null,
            <AnalysisFace analysis={analysis} analyses={analyses} />,
          ),
        )}
        {card('other', 'Digit0', <span className="unlisted">{t('answers.other')}</span>)}
        {card('unsure', 'KeyU', <span className="unlisted">{t('answers.unsure')}</span>)}
      </div>
      <div className="stage-actions">
        <CommandButton command="previousBlind" look="quiet" showsKey />
        <CommandButton command="nextBlind" look="quiet" showsKey />
        <CommandButton command="back" look="quiet" showsKey>
          {t('audit.pause')}
        </CommandButton>
      </div>
    </div>
  );
}
