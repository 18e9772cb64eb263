import { Flag, Gem, StickyNote } from 'lucide-react';
import { memo, useRef, type ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { EXCLUSION_REASONS, SUSPECT_RISK } from '../../src-main/concepts/index.ts';
import { unpoint } from '../../src-main/hebrew/points.ts';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';
import { formatPercent, getLanguage, useLanguage } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { useHomograph } from '../state/homographs.ts';
import { summariesOf } from '../state/progress.ts';
import { isReadingEveryWord, isResolved, useReview } from '../state/review.ts';
import { hasDocuments, homographOf, useApp } from '../state/store.ts';
import { useTypicalCollocations } from '../state/typical-collocations.ts';
import { byUnit } from '../state/wording.ts';
import { BidiText } from '../ui/BidiText.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Key } from '../ui/Key.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { Cards } from './Cards.tsx';
import { decide } from './decisions.ts';
import { isWorthStopping } from './errors-left.ts';
import { describeReliability, describeState, describeVotes, EXCLUSION_NAMES } from './explain.ts';
import { RivalTexts } from './RivalTexts.tsx';
import { bringIntoView, useTargetInView } from './scrolling.ts';
import { countHidden } from './shown-analyses.ts';
import { WordInText, WordPlace } from './WordInText.tsx';
import './occurrence.css';

/** In characters. Beyond it a sentence is set smaller, and may still need scrolling. */
const LONG_SENTENCE = 170;
/** The same in letters, for a sentence that shares the room with its neighbours. */
const LONG_AMONG_NEIGHBOURS = 100;

/** The sentence that the keys act on, and all that is known about it. */
export function OccurrencePanel({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const analyses = useHomograph(occurrence.homograph, ({ analyses }) => analyses);
  const reliability = useApp(
    (state) => (state.overview?.totals ?? homographOf(state, occurrence.homograph))?.reliability,
  );
  const isExcluding = useReview((state) => state.isExcluding);
  const collocations = useTypicalCollocations(occurrence.homograph);
  const { homograph: word, filter, order } = useReview((state) => state.scope);
  const canStop = useApp(
    (state) => filter !== 'flagged' && !order && isWorthStopping(summariesOf(state, word)),
  );
  if (!analyses || !reliability) return null;
  if (occurrence.rivalTexts.length > 0 && !isExcluding) return <RivalTexts occurrence={occurrence} />;
  const { place } = occurrence;
  const verdict = describeState(occurrence, analyses);
  return (
    <div className="occurrence-panel">
      <SentencePane
        id={occurrence.id}
        sentence={occurrence.sentence}
        text={place && <WordInText occurrence={occurrence} place={place} />}
      >
        <FlagsAndNotes occurrence={occurrence} />
      </SentencePane>
      <div className="answers" data-excluding={isExcluding || undefined}>
        {place && <WordPlace place={place} hidden={countHidden(occurrence, analyses)} />}
        <Cards occurrence={occurrence} analyses={analyses} collocations={collocations} />
        {isExcluding && <ExclusionReasons />}
      </div>
      <div className="explanation" lang={getLanguage()}>
        <p>
          <strong data-conflict={occurrence.conflicts.length > 0 || undefined}>{verdict}</strong>{' '}
          {describeVotes(occurrence)}
        </p>
        {canStop && !isResolved(occurrence) && occurrence.risk < SUSPECT_RISK ? (
          <small className="stopping-advice">{say`You could stop here: each unread label has under a ${formatPercent(SUSPECT_RISK)} chance of being wrong.`}</small>
        ) : (
          <small>{describeReliability(occurrence, reliability)}</small>
        )}
      </div>
      <Actions />
    </div>
  );
}

interface PaneProps {
  id?: string;
  sentence: Sentence;
  /** Shown in place of the plain sentence. */
  text?: ReactNode;
  children?: ReactNode;
}

export function SentencePane({ id, sentence, text, children }: PaneProps): ReactNode {
  const context = sentence.before + sentence.after;
  const isLong = text ? unpoint(context).length > LONG_AMONG_NEIGHBOURS : context.length > LONG_SENTENCE;
  const page = useRef<HTMLElement>(null);
  useTargetInView(page, sentence);
  return (
    <section
      ref={page}
      className="sentence-pane"
      tabIndex={0}
      aria-label={say`The sentence`}
      aria-live="polite"
    >
      <div data-occurrence={id} data-long={isLong || undefined}>
        {text ?? <SentenceText sentence={sentence} />}
      </div>
      {children}
    </section>
  );
}

export function FlagsAndNotes({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { flagged, isHard, notes, conflicts } = occurrence;
  if (!flagged && !isHard && notes.length === 0) return null;
  const isSigned = notes.length > 1 || conflicts.length > 0;
  return (
    <p className="flags-and-notes">
      {flagged && (
        <span>
          <Flag /> {say.context('one sentence')`Flagged`}
        </span>
      )}
      {isHard && (
        <span>
          <Gem /> {say`Hard case`}
        </span>
      )}
      {notes.map(({ who, text }, index) => (
        <span key={index}>
          <StickyNote />{' '}
          {isSigned && (
            <b>
              <bdi>{who}</bdi>:
            </b>
          )}
          <span>
            <BidiText>{text}</BidiText>
          </span>
        </span>
      ))}
    </p>
  );
}

export function ExclusionReasons(): ReactNode {
  return (
    <section
      ref={bringIntoView}
      className="exclusion-reasons"
      aria-label={byUnit(say`Why exclude this sentence?`, say`Why exclude this word?`)}
    >
      <h3 role="alert">{byUnit(say`Why exclude this sentence?`, say`Why exclude this word?`)}</h3>
      <div>
        {EXCLUSION_REASONS.map((reason, index) => (
          <Button key={reason} onClick={() => decide({ kind: 'exclude', reason })}>
            <Key chord={`Digit${index + 1}`} /> {EXCLUSION_NAMES[reason]()}
          </Button>
        ))}
      </div>
      <CommandButton command="back" look="quiet" showsKey>
        {say`Cancel`}
      </CommandButton>
    </section>
  );
}

const Actions = memo(function Actions(): ReactNode {
  useLanguage();
  const readsEveryWord = useReview(isReadingEveryWord);
  return (
    <div className="occurrence-actions">
      <CommandButton command="confirm" look="quiet" showsKey />
      {readsEveryWord && (
        <CommandButton
          command="confirmSentence"
          look="quiet"
          showsKey
        >{say`Rest of the sentence`}</CommandButton>
      )}
      {hasDocuments() ? (
        <CommandButton command="addAnalysis" look="quiet" showsKey />
      ) : (
        <Button
          look="quiet"
          title={say`A reading that is not listed`}
          onClick={() => decide({ kind: 'choose', reading: 'other' })}
        >
          {say`Other`} <Key chord="Digit0" />
        </Button>
      )}
      <CommandButton command="exclude" look="quiet" showsKey />
      <CommandButton command="flag" look="quiet" showsKey />
      <CommandButton command="note" look="quiet" showsKey />
      <CommandButton command="why" look="quiet" showsKey>
        {say`Why`}
      </CommandButton>
      <CommandButton command="undo" look="quiet" showsKey />
    </div>
  );
});
