import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HoldReason, LineChange, PreviewLine, SyncPreview } from '../../src-main/api/types.ts';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { CONFLICT_TEXTS } from '../occurrence/explain.ts';
import { byUnit } from '../state/wording.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Path } from '../ui/Path.tsx';
import { SentenceLine, SentenceText, Word } from '../ui/Sentence.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import './gold.css';

export const HOLD_REASON_TEXTS: Record<HoldReason, () => string> = {
  'one-voice': () => say`with one voice only, waiting for a second or for your decision`,
  disputed: () => say`still disputed`,
  'no-label': () => say`without a label`,
  other: () => say`labelled “other”`,
  flagged: () => say`flagged`,
  'missing-file': () => say`whose file is missing`,
  encoding: () => say`that the file’s encoding cannot hold`,
  excluded: () => say`excluded, which stay in the text as they are`,
  segmentation: () => say`with another segmentation, which would change the tree. The errata list them`,
  relation: () => say`whose new parse would make the treebank invalid. The errata list them`,
};

export function PendingChanges({ preview }: { preview: SyncPreview }): ReactNode {
  const { counts, changes, outsideEdits, conflicts, missingFiles, changedFiles } = preview;
  const heldBack = (Object.entries(preview.heldBack) as [HoldReason, number][]).filter(
    ([, count]) => count > 0,
  );
  const written: [string, number][] = preview.format
    ? [[say`Corrections`, counts.moved]]
    : [
        [say`Moved`, counts.moved],
        [say`Added`, counts.added],
        [say`Removed`, counts.removed],
        [say`Rewritten`, counts.rewritten],
      ];
  return (
    <>
      <Figures
        figures={[...written, [say`Outside edits`, counts.outsideEdits], [say`Conflicts`, counts.conflicts]]}
      />
      <div className="sync-preview" tabIndex={0} role="group" aria-label={say`Preview`}>
        {preview.isNew && (
          <p>
            {byUnit(
              say`This corpus has not synced with this folder before.`,
              say`This corpus has not synced with these files before.`,
            )}
          </p>
        )}
        <Section
          title={say`Stray copies`}
          hint={say`They leave the corpus. Their decisions count for the originals.`}
        >
          {preview.strayCopies.map(renderFile)}
        </Section>
        <Section
          title={say`Conflicts`}
          hint={say`They stay as they are, and wait in the queue for your decision.`}
          more={counts.conflicts - conflicts.length}
        >
          {conflicts.map((line) => (
            <Line key={line.id} line={line} texts={line.rivalTexts.map(({ sentence }) => sentence)}>
              {line.conflicts.map((conflict) => CONFLICT_TEXTS[conflict]()).join(' ')}
            </Line>
          ))}
        </Section>
        <Section
          title={preview.format ? say`Corrections` : say`Changes to the folder`}
          more={counts.moved + counts.added + counts.removed + counts.rewritten - changes.length}
        >
          {changes.map(renderChange)}
        </Section>
        <Section
          title={say`Outside edits`}
          hint={byUnit(
            say`They come in as this folder’s votes.`,
            say`They come into the corpus, and the files keep them.`,
          )}
          more={counts.outsideEdits - outsideEdits.length}
        >
          {preview.format
            ? groupBySentence(outsideEdits).map(renderWordEdits)
            : outsideEdits.map(renderChange)}
        </Section>
        <Section title={say`Held back`}>
          {heldBack.map(([reason, count]) => (
            <li key={reason}>
              <b>{formatNumber(count)}</b> {HOLD_REASON_TEXTS[reason]()}
            </li>
          ))}
        </Section>
        <Section title={say`Missing files`} hint={say`A missing file is never read as a deletion.`}>
          {missingFiles.map(renderFile)}
        </Section>
        <Section title={say`Files that change`}>{changedFiles.map(renderFile)}</Section>
      </div>
      <Warnings warnings={preview.warnings} />
    </>
  );
}

interface SectionProps {
  title: string;
  hint?: string | undefined;
  /** How many items are not listed. */
  more?: number;
  children: ReactNode[];
}

function Section({ title, hint, more = 0, children }: SectionProps): ReactNode {
  if (children.length === 0) return null;
  return (
    <section>
      <h3>
        {title} {hint && <small>{hint}</small>}
      </h3>
      <ul>{children}</ul>
      {more > 0 && <small>{say`and ${more} more`}</small>}
    </section>
  );
}

function renderFile(file: string): ReactNode {
  return (
    <li key={file} className="sync-file">
      <Path path={file} />
    </li>
  );
}

/** `texts` are versions of the sentence, shown in full with their differences marked. */
function Line(props: { line: PreviewLine; texts: Sentence[]; children: ReactNode }): ReactNode {
  const { line, texts, children } = props;
  return (
    <li className="sync-line">
      <span>{children}</span>
      {texts.length === 0 ? (
        <SentenceLine sentence={line.sentence} />
      ) : (
        <div className="sync-texts">
          {texts.map((text, index) => (
            <SentenceText key={index} sentence={text} comparedWith={texts} />
          ))}
        </div>
      )}
      {line.position && (
        <small className="sync-position" dir="ltr" title={line.position.file}>
          <bdi>{line.position.file}</bdi>:{line.position.line}
        </small>
      )}
    </li>
  );
}

function renderChange(line: LineChange): ReactNode {
  const texts = line.was ? [line.was, line.sentence] : [];
  const [from, to] = [line.from.join(', '), line.to.join(', ')];
  if (from && from === to) {
    return (
      <Line key={line.id} line={line} texts={texts}>
        <Word>{to}</Word> {say`new text`}
      </Line>
    );
  }
  return (
    <Line key={line.id} line={line} texts={texts}>
      {from ? <AnalysisName name={from} among={[from, to]} /> : say`new`}
      <ArrowRight className="mirrored" role="img" aria-label={say`to`} />
      {to ? <AnalysisName name={to} among={[from, to]} /> : byUnit(say`leaves`, say`deleted`)}
    </Line>
  );
}

/** The words that one sentence has gained are one group, and so are those that it has lost. Any other edit is alone. */
function groupBySentence(edits: LineChange[]): LineChange[][] {
  const groups = Map.groupBy(edits, ({ id, from, to, sentence: { before, target, after }, position }) =>
    from.length > 0 && to.length > 0
      ? id
      : JSON.stringify([to.length, before + target + after, position?.file]),
  );
  return [...groups.values()];
}

function renderWordEdits([first, ...rest]: LineChange[]): ReactNode {
  if (!first || rest.length === 0) return first && renderChange(first);
  const count = rest.length + 1;
  return (
    <Line key={first.id} line={first} texts={[]}>
      {first.to.length > 0 ? say`${count} new words` : say`${count} words deleted`}
    </Line>
  );
}
