// Why some sentences are offered together, in plain words.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Analysis, Family, UnlistedReading } from '../../src-main/api/types.ts';
import { homographOf, useApp } from '../state/store.ts';
import { phraseOf } from '../concordance/filter.ts';
import { t } from '../i18n/i18n.ts';
import { nameOf } from '../occurrence/explain.ts';
import { Word } from '../ui/Sentence.tsx';
import { isFamily, type Page } from './store.ts';

function describeFamily({ homograph, lines, pattern, ...family }: Family, analyses: Analysis[]): string {
  const [label, count] = [nameOf(family.label, analyses), lines.length];
  if (pattern?.word) return t('family.sharing', { count, label, phrase: phraseOf(homograph, pattern) });
  if (pattern) {
    const isBefore = pattern.side === 'before';
    if (pattern.kind === 'latin')
      return t(isBefore ? 'family.latin.before' : 'family.latin.after', { count, label, homograph });
    return t(isBefore ? 'family.number.before' : 'family.number.after', { count, label, homograph });
  }
  const proposed = lines.filter(({ isProposed }) => isProposed);
  if (proposed.length < 2) return t('family.doubtful', { count, label });
  const reason =
    family.reading === 'other'
      ? t('family.likelyOther', { count: proposed.length, label })
      : t('family.likely', { count: proposed.length, label, reading: nameOf(family.reading, analyses) });
  const rest = count - proposed.length;
  return rest > 0 ? t('family.andDoubtful', { reason, count: rest }) : reason;
}

function describeUnlisted({ alike: { length: count }, pointings: [pointed] }: UnlistedReading): string {
  return pointed ? t('family.unlisted', { count, pointed }) : t('family.unlistedUnknown', { count });
}

export function Reason({ subject }: { subject: Page['subject'] }): ReactNode {
  useTranslation();
  const analyses = useApp((state) => homographOf(state, subject.homograph)?.analyses) ?? [];
  const text = isFamily(subject) ? describeFamily(subject, analyses) : describeUnlisted(subject);
  // The isolated parts are the corpus's words, which need the face that places points well.
  return text
    .split(/[\u2068\u2069]/)
    .map((part, index) => (index % 2 === 1 ? <Word key={index}>{part}</Word> : part));
}
