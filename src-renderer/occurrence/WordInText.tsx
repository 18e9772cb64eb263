import { useState, type PointerEvent, type ReactNode } from 'react';
import type { OccurrenceView, PassageView, PlaceView } from '../../src-main/api/types.ts';
import { plural, say } from '../i18n/say.ts';
import { visitWord } from '../state/text-reading.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { joinFacts } from '../ui/facts.ts';
import { splitPassage, useCorrections } from './corrections.ts';
import './word-in-text.css';

/** How many words of a neighbouring sentence are shown, from the side that touches the word's own. */
const NEIGHBOUR_WORDS = 14;

interface Props {
  occurrence: OccurrenceView;
  place: PlaceView;
}

/** A document's word in its sentence, between the sentences on either side. A click on any word reviews that one. */
export function WordInText({ occurrence, place }: Props): ReactNode {
  const { passages, position } = place.context;
  const own = passages.findIndex((passage) => passage.position === position);
  return [-1, 0, 1].map((side) => {
    const passage = passages[own + side];
    return passage ? (
      <Passage key={side} occurrence={occurrence} place={place} passage={passage} side={side} />
    ) : (
      <p key={side} className="neighbour" />
    );
  });
}

/** An element for every word is slow to lay out, so the words get theirs only once the pointer moves over them. */
function Passage({
  occurrence,
  place,
  passage,
  side,
}: Props & { passage: PassageView; side: number }): ReactNode {
  const { document, index: target } = place.context;
  const { position } = passage;
  const [pointedAt, setPointedAt] = useState<string>();
  const [words, end] = splitPassage(passage, useCorrections(occurrence, passage));
  const from = side < 0 ? Math.max(0, words.length - NEIGHBOUR_WORDS) : 0;
  const to = side > 0 ? NEIGHBOUR_WORDS : words.length;
  // A click would miss a word whose element came with the press.
  function visit({ button, currentTarget }: PointerEvent, index: number): void {
    if (position === null || button !== 0 || getSelection()?.isCollapsed === false) return;
    // The next key would draw a ring around the pane that the press focused.
    currentTarget.closest<HTMLElement>(':focus')?.blur();
    visitWord({ document, position, index });
  }
  const parts: ReactNode[] = [];
  let plain = from > 0 ? '…' : '';
  words.slice(from, to).forEach(({ gap, text, isCorrected }, offset) => {
    const index = from + offset;
    const Tag = side === 0 && index === target ? 'mark' : 'span';
    if (Tag === 'span' && !isCorrected && pointedAt !== occurrence.id) {
      plain += gap + text;
      return;
    }
    parts.push(
      plain + gap,
      <Tag
        key={parts.length}
        data-corrected={isCorrected || undefined}
        onPointerUp={(event) => Tag === 'span' && visit(event, index)}
      >
        {text}
      </Tag>,
    );
    plain = '';
  });
  return (
    <p
      className={`hebrew passage ${side === 0 ? 'sentence' : 'neighbour'}`}
      lang="he"
      dir="rtl"
      onPointerMove={() => setPointedAt(occurrence.id)}
      onPointerDown={() => setPointedAt(occurrence.id)}
    >
      {parts}
      {plain + (to < words.length ? ' …' : end)}
    </p>
  );
}

/** The line above the cards. `hidden` counts the analyses that have none. */
export function WordPlace({ place, hidden }: { place: PlaceView; hidden: number }): ReactNode {
  const { file, line, sentId, tokenId } = place;
  return (
    <div className="word-place">
      <p>
        <bdi>{file}</bdi>
        {' · '}
        {joinFacts([
          say`line ${String(line)}`,
          sentId !== undefined && say`sentence ${sentId}`,
          tokenId !== undefined && say`token ${tokenId}`,
        ])}
      </p>
      {hidden > 0 && (
        <CommandButton command="allAnalyses" look="bare" showsKey>
          {plural(hidden, say`1 more analysis`, say`${hidden} more analyses`)}
        </CommandButton>
      )}
    </div>
  );
}
