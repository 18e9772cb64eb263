import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { DistinctParse, HomographParses, HomographView, Reading } from '../../src-main/api/types.ts';
import { toChord } from '../commands/keys.ts';
import { formatNumber } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { notify, notifyOfError, openDialog } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { ExamplesDialog } from './dialogs.tsx';
import { goToNextWaiting, mapParses, useParseToFocus, listSimilarParses } from './mapping.ts';
import { ParseCard } from './ParseCard.tsx';

const UNALIGNED_TEXTS = {
  absent: (source: string) =>
    say`Not in the output of ${formatSourceName(source)}, or with other letters there`,
  uncut: (source: string) => say`${formatSourceName(source)} ran the target into another word`,
  torn: (source: string) => say`${formatSourceName(source)} parsed the target in two ways`,
};

export function ParseList({ homograph }: { homograph: HomographView }): ReactNode {
  return (
    <OperationResult name="parses.list" input={{ homograph: homograph.form }}>
      {(list) => <Parses {...list} analyses={homograph.analyses} />}
    </OperationResult>
  );
}

function focusCard(list: HTMLElement | null, parse: number | undefined): void {
  const card = list?.querySelector(`[data-parse="${parse ?? ''}"]`);
  card?.querySelector('button')?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'nearest' });
}

function Parses(props: HomographParses & Pick<HomographView, 'analyses'>): ReactNode {
  const { homograph, parses, unaligned, analyses } = props;
  const list = useRef<HTMLUListElement>(null);
  const first = useRef((parses.find(({ reading }) => reading === null) ?? parses[0])?.id);
  /** Parses that were mapped since the list was loaded, and that it still shows as waiting. */
  const justMapped = useRef(new Set<number>());
  useEffect(() => focusCard(list.current, first.current), []);

  const wanted = useParseToFocus(({ name }) => parses.find((parse) => parse.name === name)?.id);
  useEffect(() => {
    if (wanted === undefined) return;
    justMapped.current.clear();
    focusCard(list.current, wanted);
    useParseToFocus.setState({ name: null });
  }, [wanted]);

  function onKey(parse: DistinctParse, event: KeyboardEvent<HTMLElement>): void {
    const chord = toChord(event.nativeEvent);
    const [, shift, digit] = /^(Shift\+)?Digit(\d)$/.exec(chord) ?? [];
    if (event.repeat) return;
    if (['Backspace', 'Delete'].includes(chord)) choose(parse, null);
    else if (digit === '0' || analyses.some((analysis) => String(analysis.digit) === digit)) {
      const chosen = shift
        ? listSimilarParses(parse, parses).filter(({ id }) => id === parse.id || !justMapped.current.has(id))
        : [parse];
      mapParses(chosen, digit === '0' ? 'other' : Number(digit));
      for (const { id } of chosen) justMapped.current.add(id);
      if (parse.reading === null) focusNextWaiting(parse, event.target as HTMLElement);
    } else if (digit) notify({ text: say`This word has no analysis ${digit}.` });
  }

  function choose(parse: DistinctParse, reading: Reading | null): void {
    mapParses([parse], reading);
    if (reading === null) justMapped.current.delete(parse.id);
  }

  function focusNextWaiting(from: DistinctParse, focused: HTMLElement): void {
    const waiting = parses.filter(({ id, reading }) => reading === null && !justMapped.current.has(id));
    const next = waiting.find((parse) => parses.indexOf(parse) > parses.indexOf(from)) ?? waiting[0];
    if (next) focusCard(list.current, next.id);
    else {
      // A key that is pressed before the next word loads must not remap this parse.
      focused.blur();
      goToNextWaiting(homograph).catch(notifyOfError);
    }
  }

  return (
    <>
      <ul className="parses" ref={list}>
        {parses.map((parse) => (
          <li
            key={parse.id}
            data-row
            data-parse={parse.id}
            data-waiting={parse.reading === null || undefined}
            onKeyDown={(event) => onKey(parse, event)}
          >
            <ParseCard
              homograph={homograph}
              parse={parse}
              analyses={analyses}
              onChoose={(reading) => choose(parse, reading)}
            />
          </li>
        ))}
      </ul>
      {unaligned.length > 0 && (
        <section>
          <h3>{say`Sentences with no parse`}</h3>
          <ul>
            {unaligned.map(({ source, reason, count }) => {
              const title = UNALIGNED_TEXTS[reason](source);
              const pick = (all: HomographParses) =>
                all.unaligned.find((each) => each.source === source && each.reason === reason);
              return (
                <li key={source + reason} data-row>
                  <Button
                    look="figure"
                    onClick={() =>
                      openDialog(<ExamplesDialog homograph={homograph} title={title} pick={pick} />)
                    }
                  >
                    <b>{formatNumber(count)}</b> · {title}
                  </Button>
                </li>
              );
            })}
          </ul>
        </section>
      )}
    </>
  );
}
