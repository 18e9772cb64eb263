import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Word } from './Sentence.tsx';
import './page.css';

interface HeaderProps {
  title: ReactNode;
  summary?: ReactNode;
  tools?: ReactNode;
}

export function PageHeader({ title, summary, tools }: HeaderProps): ReactNode {
  return (
    <header className="page-header">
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
export function Page(props: HeaderProps & { isNarrow?: boolean; children: ReactNode }): ReactNode {
  const { isNarrow, children, ...header } = props;
  return (
    <main className="page" data-narrow={isNarrow} tabIndex={0}>
      <PageHeader {...header} />
      {children}
    </main>
  );
}
