import { Fragment, memo, useEffect, useRef, type ReactNode } from 'react';
import type { Prediction, Preview } from '../../src-main/api/types.ts';
import { formatPercent } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { useHomograph } from '../state/homographs.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Word } from '../ui/Sentence.tsx';
import { isDoubtful, isLeftBare, isOutdated, usePointing } from './store.ts';

export function PointedText({ preview }: { preview: Preview }): ReactNode {
  const { text, predictions, isWhole, skipped } = preview;
  const minConfidence = usePointing((state) => state.minConfidence);
  const chosen = usePointing((state) => state.chosen);
  const hasChanged = usePointing((state) => isOutdated(state) && !state.isRunning);
  const pointed = predictions.filter((prediction) => !isLeftBare(prediction, minConfidence));
  const current = predictions[chosen];
  return (
    <section className="pointed-text" aria-label={say`The pointed text`}>
      <header>
        <Figures
          figures={[
            [say`Pointed`, pointed.length],
            [say`Of those, under 90%`, pointed.filter(isDoubtful).length],
            [say`Left bare`, predictions.length - pointed.length],
          ]}
        />
        <div className="actions">
          <CommandButton command="saveSpans" look="quiet" />
          <CommandButton command="savePointed" look="primary" />
        </div>
      </header>
      {hasChanged && (
        <p className="hint">{say`This is the text before your last change. Saving points the text that is there now.`}</p>
      )}
      {!current && (
        <p className="hint">{say`The text has no unpointed homograph that the classifiers know.`}</p>
      )}
      {skipped.length > 0 && (
        <p className="hint">{say`Passed over, for want of labelled sentences of two analyses: ${skipped.join(', ')}`}</p>
      )}
      {!isWhole && <p className="hint">{say`This is the start of the text. Saving points all of it.`}</p>}
      <p className="hebrew running" lang="he" dir="rtl">
        {predictions.map((prediction, index) => (
          <Fragment key={prediction.start}>
            {text.slice(predictions[index - 1]?.end ?? 0, prediction.start)}
            <PointedWord
              prediction={prediction}
              index={index}
              isChosen={index === chosen}
              isBare={isLeftBare(prediction, minConfidence)}
            />
          </Fragment>
        ))}
        {text.slice(predictions.at(-1)?.end ?? 0)}
      </p>
      {current && <Probabilities prediction={current} isBare={isLeftBare(current, minConfidence)} />}
    </section>
  );
}

interface WordProps {
  prediction: Prediction;
  isBare: boolean;
}

/** A doubtful word's confidence stands over it by CSS, so that copying the text copies the words alone. */
const PointedWord = memo(function PointedWord(
  props: WordProps & { index: number; isChosen: boolean },
): ReactNode {
  const { prediction, index, isChosen, isBare } = props;
  const mark = useRef<HTMLElement>(null);
  const wasChosen = useRef(isChosen);
  useEffect(() => {
    if (isChosen && !wasChosen.current) mark.current?.scrollIntoView({ block: 'nearest' });
    wasChosen.current = isChosen;
  }, [isChosen]);
  return (
    <mark
      ref={mark}
      aria-current={isChosen || undefined}
      data-bare={isBare || undefined}
      data-confidence={isDoubtful(prediction) || isBare ? formatPercent(prediction.confidence) : undefined}
      onClick={() => usePointing.setState({ chosen: index })}
    >
      {isBare ? prediction.word : prediction.pointed}
    </mark>
  );
});

function Probabilities({ prediction, isBare }: WordProps): ReactNode {
  const analyses = useHomograph(prediction.homograph, ({ analyses }) => analyses);
  return (
    <footer className="chances">
      <ul className="grow" aria-label={say`The chosen word`} aria-live="polite">
        {Object.entries(prediction.probabilities)
          .sort((a, b) => b[1] - a[1])
          .map(([name, chance]) => (
            <li key={name}>
              {name === 'other' ? say`another reading` : <Word>{name}</Word>}
              <bdi className="muted">{analyses?.find(({ pointed }) => pointed === name)?.gloss}</bdi>
              <b>{formatPercent(chance)}</b>
            </li>
          ))}
        {isBare && <li className="muted">{say`left bare`}</li>}
      </ul>
      <CommandButton command="nextPointed" look="quiet" showsKey />
      <CommandButton command="nextDoubt" look="quiet" showsKey />
    </footer>
  );
}
