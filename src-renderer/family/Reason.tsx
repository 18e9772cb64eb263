// Why some sentences are offered together, in plain words.
import type { ReactNode } from 'react';
import type { Analysis, Family, UnlistedReading } from '../../src-main/api/types.ts';
import { toPhrase } from '../concordance/filter.ts';
import { plural, say, verbatim } from '../i18n/say.ts';
import { nameOf } from '../occurrence/explain.ts';
import { useAnalyses } from '../state/homographs.ts';
import { Word } from '../ui/Sentence.tsx';
import { isFamily, type FamilyPage } from './store.ts';

function describeFamily({ homograph, lines, pattern, ...family }: Family, analyses: Analysis[]): string {
  const [label, count] = [nameOf(family.label, analyses), lines.length];
  if (pattern?.word) return say`${count} more have ${toPhrase(homograph, pattern)} under ${label}`;
  if (pattern) {
    const isBefore = pattern.side === 'before';
    if (pattern.kind === 'latin')
      return isBefore
        ? say`${count} more have Latin letters before ${homograph} under ${label}`
        : say`${count} more have Latin letters after ${homograph} under ${label}`;
    return isBefore
      ? say`${count} more have a number before ${homograph} under ${label}`
      : say`${count} more have a number after ${homograph} under ${label}`;
  }
  const proposed = lines.filter(({ isProposed }) => isProposed);
  if (proposed.length < 2) return say`${count} more under ${label} are in doubt, though most look right`;
  const reason =
    family.reading === 'other'
      ? say`${proposed.length} more under ${label} now look like an unlisted reading`
      : say`${proposed.length} more under ${label} now look like ${nameOf(family.reading, analyses)}`;
  const rest = count - proposed.length;
  if (rest === 0) return reason;
  return plural(
    rest,
    say`${verbatim(reason)}, and 1 is in doubt`,
    say`${verbatim(reason)}, and ${rest} are in doubt`,
  );
}

function describeUnlisted({ alike: { length: count }, pointings: [pointed] }: UnlistedReading): string {
  return pointed
    ? say`${count} “other” sentences look like ${pointed}. Make it an analysis?`
    : say`${count} sentences are “other”. Make them an analysis?`;
}

export function Reason({ subject }: { subject: FamilyPage['subject'] }): ReactNode {
  const analyses = useAnalyses(subject.homograph);
  const text = isFamily(subject) ? describeFamily(subject, analyses) : describeUnlisted(subject);
  // The bidi-isolated parts are the corpus's words, which need the font that places points well.
  return text
    .split(/[\u2068\u2069]/)
    .map((part, index) => (index % 2 === 1 ? <Word key={index}>{part}</Word> : part));
}
