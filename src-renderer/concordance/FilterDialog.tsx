import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useAnalyses } from '../state/homographs.ts';
import { useOperation } from '../state/queries.ts';
import { sourcesOf, useApp } from '../state/store.ts';
import { Chooser, type Entry } from '../ui/Chooser.tsx';
import {
  parseConditions,
  listAvailableConditions,
  describeCondition,
  withCondition,
  type Filter,
} from './filter.ts';
import { setFilter } from './lines.ts';
import { useLines } from './store.ts';

export function FilterDialog(): ReactNode {
  const filter = useLines(({ query }) => query.filter);
  const analyses = useAnalyses(filter.homograph);
  const sources = useApp(sourcesOf);
  const experts = useOperation('corpus.experts', {}).data ?? [];
  const entryOf = (condition: Filter): Entry => ({
    label: describeCondition(condition, analyses),
    run: () => setFilter(withCondition(filter, condition)),
  });
  return (
    <Chooser
      title={say`Add a filter`}
      prompt={say`A state, a source, a risk in per cent or a neighbouring word (* for any letters)`}
      entries={listAvailableConditions(analyses, sources, experts).map(entryOf)}
      entriesFor={(text) => parseConditions(text).map(entryOf)}
    />
  );
}
