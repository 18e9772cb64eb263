import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HoldReason, LineChange, PreviewLine, SyncPreview } from '../../src-main/api/types.ts';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';
import { number, t } from '../i18n/i18n.ts';
import { Figures } from '../ui/Figures.tsx';
import { Path } from '../ui/Path.tsx';
import { SentenceLine, SentenceText, Word } from '../ui/Sentence.tsx';
import { CONFLICT_TEXTS } from '../occurrence/explain.ts';
import './gold.css';

export const HOLD_REASON_TEXTS = {
  'one-voice': () => t('sync.held.one-voice'),
  disputed: () => t('sync.held.disputed'),
  'no-label': () => t('sync.held.no-label'),
  other: () => t('sync.held.other'),
  flagged: () => t('sync.held.flagged'),
  'missing-file': () => t('sync.held.missing-file'),
  encoding: () => t('sync.held.encoding'),
};

export function Preview({ preview }: { preview: SyncPreview }): ReactNode {
  const { counts, changes, outsideEdits, conflicts, missingFiles, changedFiles } = preview;
  const heldBack = (Object.entries(preview.heldBack) as [HoldReason, number][]).filter(
    ([, count]) => count > 0,
  );
  return (
    <>
      <Figures
        figures={[
          [t('sync.counts.moved'), counts.moved],
          [t('sync.counts.added'), counts.added],
          [t('sync.counts.removed'), counts.removed],
          [t('sync.counts.rewritten'), counts.rewritten],
          [t('sync.counts.outsideEdits'), counts.outsideEdits],
          [t('sync.counts.conflicts'), counts.conflicts],
        ]}
      />
      <div className="sync-preview" tabIndex={0} role="group" aria-label={t('sync.preview')}>
        {preview.isNew && <p>{t('sync.isNew')}</p>}
        <Part title={t('sync.counts.conflicts')} hint={t('sync.conflictsHint')} total={counts.conflicts}>
          {conflicts.map((line) => (
            <Line key={line.id} line={line} texts={line.rivalTexts.map(({ sentence }) => sentence)}>
              {line.conflicts.map((conflict) => CONFLICT_TEXTS[conflict]()).join(' ')}
            </Line>
          ))}
        </Part>
        <Part
          title={t('sync.changes')}
          total={counts.moved + counts.added + counts.removed + counts.rewritten}
        >
          {changes.map((line) => (
            <Move key={line.id} line={line} />
          ))}
        </Part>
        <Part title={t('sync.counts.outsideEdits')} hint={t('sync.outsideHint')} total={counts.outsideEdits}>
          {outsideEdits.map((line) => (
            <Move key={line.id} line={line} />
          ))}
        </Part>
        <Part title={t('sync.heldBack')}>
          {heldBack.map(([reason, count]) => (
            <li key={reason}>
              <b>{number(count)}</b> {HOLD_REASON_TEXTS[reason]()}
            </li>
          ))}
        </Part>
        <Files title={t('sync.missingFiles')} hint={t('sync.missingHint')} files={missingFiles} />
        <Files title={t('sync.changedFiles')} files={changedFiles} />
      </div>
    </>
  );
}

interface Titled {
  title: string;
  hint?: string | undefined;
}

function Part({
  title,
  hint,
  total = 0,
  children,
}: Titled & { total?: number; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section>
      <h3>
        {title} {hint && <small>{hint}</small>}
      </h3>
      <ul>{children}</ul>
      {total > children.length && <small>{t('sync.more', { count: total - children.length })}</small>}
    </section>
  );
}

function Files({ files, ...titled }: Titled & { files: string[] }): ReactNode {
  return (
    <Part {...titled}>
      {files.map((file) => (
        <li key={file} className="sync-file">
          <Path path={file} />
        </li>
      ))}
    </Part>
  );
}

/** With `texts`, those are shown whole, one under the other. */
function Line({
  line,
  texts,
  children,
}: {
  line: PreviewLine;
  texts: Sentence[];
  children: ReactNode;
}): ReactNode {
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
    </li>
  );
}

function Move({ line }: { line: LineChange }): ReactNode {
  const texts = line.was ? [line.was, line.sentence] : [];
  if (line.from.length > 0 && line.from.join() === line.to.join()) {
    return (
      <Line line={line} texts={texts}>
        <Word>{line.to.join(', ')}</Word> {t('sync.newText')}
      </Line>
    );
  }
  return (
    <Line line={line} texts={texts}>
      {line.from.length > 0 ? <Word>{line.from.join(', ')}</Word> : t('sync.enters')}
      <ArrowRight className="mirrored" role="img" aria-label={t('sync.to')} />
      {line.to.length > 0 ? <Word>{line.to.join(', ')}</Word> : t('sync.leaves')}
    </Line>
  );
}
