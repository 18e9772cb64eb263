import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OccurrenceView, VoteReasons } from '../../src-main/api/types.ts';
import { formatDecimal } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { nameOf } from '../occurrence/explain.ts';
import { useHomograph } from '../state/homographs.ts';
import { runJob } from '../state/jobs.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { SentenceText, Word } from '../ui/Sentence.tsx';
import './errors.css';

const WORDS_NAMED = 4;
/** A word is marked only if its influence is at least this share of the strongest word's. */
const MIN_MARKED_SHARE = 0.1;

export function WhyDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { id, homograph, sentence } = occurrence;
  const reasons = useQuery({ queryKey: ['explain', id], queryFn: () => runJob('explain', { id }) });
  return (
    <Dialog title={say`Which words drove the vote`} layout="wide">
      {!reasons.data && (
        <div className="pulls">
          <SentenceText sentence={sentence} />
        </div>
      )}
      <QueryResult query={reasons}>
        {(found) => <WordInfluences homograph={homograph} reasons={found} />}
      </QueryResult>
    </Dialog>
  );
}

function WordInfluences({ homograph, reasons }: { homograph: string; reasons: VoteReasons }): ReactNode {
  const { model, answer, pieces } = reasons;
  const reading = nameOf(answer, useHomograph(homograph, ({ analyses }) => analyses) ?? []);
  const strongest = Math.max(...pieces.map(({ pull }) => Math.abs(pull)), Number.MIN_VALUE);
  const classifyPull = (pull: number) =>
    Math.abs(pull) < MIN_MARKED_SHARE * strongest ? undefined : pull > 0 ? 'for' : 'against';
  const ranked = pieces.toSorted((a, b) => Math.abs(b.pull) - Math.abs(a.pull));
  return (
    <>
      <div className="pulls">
        <p className="hebrew sentence" lang="he" dir="rtl">
          {pieces.map(({ text, isTarget, pull }, index) =>
            isTarget ? (
              <mark key={index}>{text}</mark>
            ) : (
              <span
                key={index}
                data-side={classifyPull(pull)}
                style={{ textDecorationThickness: `${1 + (6 * Math.abs(pull)) / strongest}px` }}
              >
                {text}
              </span>
            ),
          )}
        </p>
      </div>
      <div className="side-by-side">
        {(['for', 'against'] as const).map((side) => {
          const words = ranked.filter(({ pull }) => classifyPull(pull) === side).slice(0, WORDS_NAMED);
          return (
            <section key={side}>
              <h3 data-side={side}>{side === 'for' ? say`For ${reading}` : say`Against ${reading}`}</h3>
              <p className="tallies pulled">
                {words.length === 0 && <span className="muted">{say`No word stands out.`}</span>}
                {words.map(({ text, pull }, index) => (
                  <span key={index}>
                    <Word>{text}</Word> <small>{formatDecimal(Math.abs(pull), 2)}</small>
                  </span>
                ))}
              </p>
            </section>
          );
        })}
      </div>
      <small>{say`Each word is blanked in turn. Its figure is how much of the classifier’s margin goes with it. Model: ${model}.`}</small>
    </>
  );
}
