import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Word } from './Sentence.tsx';
import './sheet.css';

interface HeaderProps {
  title: ReactNode;
  summary?: ReactNode;
  tools?: ReactNode;
}

export function SheetHeader({ title, summary, tools }: HeaderProps): ReactNode {
  return (
    <header className="sheet-header">
      <h2>{title}</h2>
      <p className="grow">{summary}</p>
      {tools}
    </header>
  );
}

export function WordTitle({ word }: { word: string | null }): ReactNode {
  return word === null ? say`All words` : <Word>{word}</Word>;
}

/** A screen that scrolls as one page. */
export function Sheet(props: HeaderProps & { isNarrow?: boolean; children: ReactNode }): ReactNode {
  const { isNarrow, children, ...header } = props;
  return (
    <main className="sheet" data-narrow={isNarrow} tabIndex={0}>
      <SheetHeader {...header} />
      {children}
    </main>
  );
}
