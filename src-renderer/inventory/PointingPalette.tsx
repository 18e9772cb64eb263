import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { toChord } from '../commands/keys.ts';
import { say } from '../i18n/say.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { Key } from '../ui/Key.tsx';
import {
  computeCaretBefore,
  splitLetters,
  applyMark,
  POINTS,
  type Pointing,
  isShinOrSinDot,
} from './pointing.ts';

/** A text box, and a palette whose keys add points to the letter at the caret. */
export function PointingPalette({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [caret, setCaret] = useState(0);
  const [placed, setPlaced] = useState<Pointing>({ text, caret });
  const { letters, currentIndex } = splitLetters({ text, caret });
  const base = letters[currentIndex]?.[0] ?? 'א';

  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(placed.caret, placed.caret);
  }, [placed]);

  function place(pointing: Pointing): void {
    onChange(pointing.text);
    setCaret(pointing.caret);
    setPlaced({ ...pointing });
  }

  return (
    <div className="pointing">
      <Field
        ref={box}
        label={say`Pointed form`}
        hint={say`A digit points the highlighted letter. A vowel moves on, so give a dagesh or a dot first.`}
        className="hebrew"
        lang="he"
        dir="rtl"
        required
        maxLength={200}
        value={text}
        onChange={onChange}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart ?? 0)}
        onKeyDown={(event) => {
          const pressed = POINTS.find(({ chord }) => chord === toChord(event.nativeEvent));
          if (!pressed) return;
          event.preventDefault();
          place(applyMark({ text, caret: event.currentTarget.selectionStart ?? 0 }, pressed.mark));
        }}
      />
      <div className="letters hebrew" lang="he" dir="rtl">
        {letters.map((letter, index) => (
          <Button
            key={index}
            look="bare"
            tabIndex={-1}
            aria-current={index === currentIndex}
            onClick={() => place({ text, caret: computeCaretBefore(letters, index) })}
          >
            {letter}
          </Button>
        ))}
      </div>
      <div className="points" role="group" aria-label={say`Points`}>
        {POINTS.map(({ getName, chord, mark }) => (
          <Button
            key={chord}
            look="bare"
            countsEachClick
            tabIndex={-1}
            onClick={() => place(applyMark({ text, caret }, mark))}
          >
            <span className="hebrew" aria-hidden>
              {(isShinOrSinDot(mark) ? 'ש' : base) + mark}
            </span>
            <small>{getName()}</small>
            <Key chord={chord} />
          </Button>
        ))}
      </div>
    </div>
  );
}
