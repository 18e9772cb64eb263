import { Fragment, type ReactNode } from 'react';
import './page.css';

/** Joined by dots. A line breaks between two of them, and within one only if it is wider than the line. */
export function Phrases({ phrases }: { phrases: string[] }): ReactNode {
  return phrases.map((phrase, index) => (
    <Fragment key={index}>
      <span className="phrase">{index < phrases.length - 1 ? `${phrase}\u00A0·` : phrase}</span>{' '}
    </Fragment>
  ));
}
